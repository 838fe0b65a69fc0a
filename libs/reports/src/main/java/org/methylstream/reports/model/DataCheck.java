package org.methylstream.reports.model;

import static org.methylstream.reports.Prose.format;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.methylstream.encoding.Windows;
import org.methylstream.learning.data.LabelledWindows;
import org.methylstream.learning.data.Overlap;
import org.methylstream.learning.data.SeenWindows;
import org.methylstream.learning.data.TrainingSet;
import org.methylstream.learning.metrics.Metric;
import org.methylstream.learning.metrics.Scored;
import org.methylstream.model.Adapter;
import org.methylstream.model.Model;
import org.methylstream.reports.Section;
import org.methylstream.sequence.Bases;

/** Looks for what would make a model seem better than it is. */
record DataCheck(Section section, Scoring scoring) {
  private static final double TELLING_AUC = 0.6;
  private static final double TELLING_PERCENT = 10;

  /**
   * Whether these windows repeat the model's training windows, or with those at hand, overlap them.
   */
  void overlap(Model model, @Nullable Overlap training) {
    Windows windows = scoring.data().windows();
    Predicate<byte[]> seen = SeenWindows.read(model);
    IntPredicate repeats = i -> seen.test(windows.get(i));
    IntPredicate touches = training == null ? repeats : i -> training.touches(windows.get(i));
    int repeated = scoring.data().where(repeats).length;
    String detail =
        format(
                "In %s, %,d of %,d windows are training windows. ",
                scoring.set(), repeated, windows.size())
            + (training == null
                ? "Give --training to look for partial overlap too. "
                : format(
                    "%.0f%% of positives and %.0f%% of negatives share a 20-mer with one. ",
                    percent(true, touches), percent(false, touches)));
    if (100 * repeated > windows.size()
        || Math.max(percent(true, touches), percent(false, touches)) >= TELLING_PERCENT) {
      section.warning("Train-test overlap", detail + without(touches));
    } else {
      section.passed(
          training == null ? "Few windows were seen in training" : "Little train-test overlap",
          detail);
    }
  }

  void adapter() {
    LabelledWindows data = scoring.data();
    if (data.windows().length() / 2 < Adapter.LENGTH) {
      section.text("These windows are too short to be checked for the sequencing adapter.");
      return;
    }
    String detail =
        format(
            "In %s, the %d bases after the site match the Illumina adapter %s in %d places or more in %.0f%% of positives and %.0f%% of negatives. ",
            scoring.set(),
            Adapter.LENGTH,
            Adapter.LETTERS,
            Adapter.FEWEST_MATCHES,
            percent(true, data::hasAdapter),
            percent(false, data::hasAdapter));
    if (new TrainingSet("", data, "", List.of()).showsAdapter()) {
      section.warning(
          "Adapter enrichment: " + Adapter.LETTERS + " follows the positives",
          detail
              + "That points to mispriming in the library, not to the modification. "
              + without(data::hasAdapter));
    } else {
      section.passed("No adapter enrichment", detail);
    }
  }

  void composition() {
    double strongest = 0;
    String detail = "";
    for (String bases : List.of("GC", "AG", "A", "C", "G", "U")) {
      short[] counts = new short[scoring.data().size()];
      for (int i = 0; i < counts.length; i++) {
        counts[i] = (short) count(i, bases);
      }
      double auc = new Scored(counts, scoring.data().labels()).get(Metric.AUC);
      if (Math.max(auc, 1 - auc) > strongest) {
        strongest = Math.max(auc, 1 - auc);
        detail =
            format(
                "In %s, the share of %s tells the classes apart best: %.1f%% in positives and %.1f%% in negatives, which alone gives AUC %.3f. ",
                scoring.set(),
                String.join("+", bases.split("", 0)),
                meanPercent(true, bases),
                meanPercent(false, bases),
                strongest);
      }
    }
    if (strongest >= TELLING_AUC) {
      section.warning(
          "Composition bias", detail + "That may be biology, or the way the negatives were drawn.");
    } else {
      section.passed("Little composition bias", detail);
    }
    for (byte base : Bases.codes("ACGU")) {
      IntPredicate centred = i -> scoring.data().windows().centre(i) == base;
      if (Math.abs(percent(true, centred) - percent(false, centred)) >= TELLING_PERCENT) {
        section.warning(
            "Centre-base bias",
            format(
                "%c is the centre of %.0f%% of positives and %.0f%% of negatives, so the centre alone predicts the class.",
                Bases.letter(base), percent(true, centred), percent(false, centred)));
      }
    }
  }

  /**
   * The spreads behind {@link #composition} and {@link #adapter}. File names end in {@code suffix}.
   */
  void figures(String suffix) {
    Windows windows = scoring.data().windows();
    boolean[] labels = scoring.data().labels();
    int length = windows.length();
    section.figure(
        "gc-content" + suffix,
        "G+C content: " + scoring.set(),
        "Of the whole window.",
        ClassShares.of(
            "gc_percent", labels, length + 1, i -> count(i, "GC"), count -> 100.0 * count / length),
        ClassShares.lines("gc_percent", "G+C (%)").xRange(0, 100));
    if (length / 2 >= Adapter.LENGTH) {
      section.figure(
          "adapter-matches" + suffix,
          "Match to the adapter: " + scoring.set(),
          "Random sequence matches in two or three places.",
          ClassShares.of(
              "matches",
              labels,
              Adapter.LENGTH + 1,
              i -> Adapter.matches(windows.get(i), length / 2),
              count -> count),
          ClassShares.columns("matches", "Bases after the site that match " + Adapter.LETTERS));
    }
  }

  private String without(IntPredicate suspect) {
    double auc = scoring.stack().select(scoring.data().where(suspect.negate())).get(Metric.AUC);
    return Double.isNaN(auc)
        ? "Too few other windows are left to measure the model on."
        : format(
            "The model's AUC is %.3f on all windows and %.3f without these.",
            scoring.stack().get(Metric.AUC), auc);
  }

  private int count(int window, String bases) {
    int count = 0;
    for (byte base : scoring.data().windows().get(window)) {
      count += bases.indexOf(Bases.letter(base)) >= 0 ? 1 : 0;
    }
    return count;
  }

  private double meanPercent(boolean label, String bases) {
    return 100
        * ofClass(label).map(i -> count(i, bases)).average().orElse(0)
        / scoring.data().windows().length();
  }

  private double percent(boolean label, IntPredicate holds) {
    return ofClass(label).map(i -> holds.test(i) ? 100 : 0).average().orElse(0);
  }

  private IntStream ofClass(boolean label) {
    return Arrays.stream(scoring.data().where(i -> scoring.data().labels()[i] == label));
  }
}
