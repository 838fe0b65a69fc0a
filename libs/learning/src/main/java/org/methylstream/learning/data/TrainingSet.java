package org.methylstream.learning.data;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.methylstream.encoding.Windows;
import org.methylstream.sequence.Bases;
import org.methylstream.sequence.InputException;
import org.methylstream.sequence.table.LabelledSequence;

/**
 * Distinct windows, each with one label, in an order that depends on them and the seed alone. The
 * classes are spread evenly through it, so that any range is a stratified sample.
 *
 * @param bases the centre bases that are sites
 * @param notes what was done with the rows, in words
 */
public record TrainingSet(String name, LabelledWindows data, String bases, List<String> notes) {
  /** With fewer, a learner's held-out tenth of a fold could lack a class. */
  public static final int FEWEST_OF_A_CLASS = 25;

  /** A null window or bases is taken from the rows. */
  public static TrainingSet of(
      List<LabelledFile> files, @Nullable Integer window, @Nullable String bases, long seed) {
    int length = Windows.checkLength(window == null ? commonestLength(files) : window);
    String centres = bases == null ? positiveCentres(files, length) : bases;
    UsableRows usable = UsableRows.of(files, length, centres);
    List<String> notes = new ArrayList<>(usable.notes());
    List<LabelledSequence> distinct = distinct(usable.rows(), notes);
    String name = files.stream().map(LabelledFile::name).collect(joining(" and "));
    int positives = (int) distinct.stream().filter(LabelledSequence::positive).count();
    int negatives = distinct.size() - positives;
    notes.addFirst(
        String.format(
            Locale.ROOT,
            "%,d positive and %,d negative windows of %d bases",
            positives,
            negatives,
            length));
    if (Math.min(positives, negatives) < FEWEST_OF_A_CLASS) {
      throw new InputException(
          "training needs %d distinct windows of each class, and %s gave %s"
              .formatted(FEWEST_OF_A_CLASS, name, String.join("; ", notes)));
    }
    if (Math.max(positives, negatives) > 1.1 * Math.min(positives, negatives)) {
      notes.add(
          "the classes are unbalanced: base models use every window and the meta-model as many of each class, so a score of 0.5 weighs both alike");
    }
    return new TrainingSet(
        name, LabelledWindows.of(length, spread(distinct, seed)), centres, notes);
  }

  /** The windows with one centre base, as a set of their own. */
  public TrainingSet ofBase(int base, long seed) {
    List<LabelledSequence> rows =
        Arrays.stream(data.where(i -> data.windows().centre(i) == base))
            .mapToObj(i -> new LabelledSequence(i, data.windows().get(i), data.labels()[i]))
            .toList();
    return new TrainingSet(
        name,
        LabelledWindows.of(data.windows().length(), spread(rows, seed)),
        String.valueOf(Bases.letter(base)),
        List.of());
  }

  /**
   * Whether the adapter follows at least 5% of positives, and three times the share of negatives.
   */
  public boolean showsAdapter() {
    return adapterShare(true) >= Math.max(0.05, 3 * adapterShare(false));
  }

  public double adapterShare(boolean label) {
    int[] members = data.where(i -> data.labels()[i] == label);
    return (double) Arrays.stream(members).filter(data::hasAdapter).count() / members.length;
  }

  private static int commonestLength(List<LabelledFile> files) {
    Map<Integer, Integer> counts = new TreeMap<>();
    files.forEach(
        file -> file.rows().forEach(row -> counts.merge(row.bases().length, 1, Integer::sum)));
    return counts.entrySet().stream()
        .max(Map.Entry.comparingByValue())
        .map(Map.Entry::getKey)
        .orElse(0);
  }

  /** Those of at least 1% of the positives: a stray row should not make a base a site. */
  private static String positiveCentres(List<LabelledFile> files, int window) {
    int[] counts = new int[Bases.OTHER + 1];
    files.stream()
        .flatMap(file -> file.cropped(window))
        .filter(LabelledSequence::positive)
        .forEach(row -> counts[row.bases()[window / 2]]++);
    return IntStream.range(0, Bases.OTHER)
        .filter(base -> 100L * counts[base] >= Arrays.stream(counts, 0, Bases.OTHER).sum())
        .mapToObj(base -> String.valueOf(Bases.letter(base)))
        .collect(joining());
  }

  private static List<LabelledSequence> distinct(List<LabelledSequence> rows, List<String> notes) {
    Map<byte[], List<LabelledSequence>> byWindow =
        rows.stream()
            .collect(
                groupingBy(
                    LabelledSequence::bases, () -> new TreeMap<>(Arrays::compare), toList()));
    List<LabelledSequence> distinct = new ArrayList<>();
    int conflicting = 0;
    for (List<LabelledSequence> same : byWindow.values()) {
      if (same.stream().allMatch(row -> row.positive() == same.getFirst().positive())) {
        distinct.add(same.getFirst());
      } else {
        conflicting += same.size();
      }
    }
    UsableRows.note(notes, conflicting, "left out because the same window has both labels");
    UsableRows.note(
        notes, rows.size() - conflicting - distinct.size(), "left out for repeating a window");
    return distinct;
  }

  private static List<LabelledSequence> spread(List<LabelledSequence> rows, long seed) {
    List<LabelledSequence> shuffled = new ArrayList<>(rows);
    Collections.shuffle(shuffled, new Random(seed));
    List<LabelledSequence> positives =
        shuffled.stream().filter(LabelledSequence::positive).toList();
    Iterator<LabelledSequence> positive = positives.iterator();
    Iterator<LabelledSequence> negative =
        shuffled.stream().filter(row -> !row.positive()).iterator();
    List<LabelledSequence> spread = new ArrayList<>();
    for (long i = 0; i < rows.size(); i++) {
      boolean due = (i + 1) * positives.size() / rows.size() > i * positives.size() / rows.size();
      spread.add(due ? positive.next() : negative.next());
    }
    return spread;
  }
}
