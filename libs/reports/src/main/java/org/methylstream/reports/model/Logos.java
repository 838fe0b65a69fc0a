package org.methylstream.reports.model;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.apache.commons.statistics.inference.FisherExactTest;
import org.methylstream.encoding.Windows;
import org.methylstream.learning.data.LabelledWindows;
import org.methylstream.reports.Chart;
import org.methylstream.reports.Section;
import org.methylstream.reports.Sheet;
import org.methylstream.sequence.Bases;

/** Two-sample logos: what the positives hold more or less often than the negatives, by position. */
final class Logos {
  private static final double ALPHA = 0.05;
  private static final int LONGEST = 4;

  /** Nothing nearer to chance than this can be significant, and exact tests are slow. */
  private static final double LEAST_Z = 2;

  /** One k-mer that starts at one offset from the site. Shares are percentages of each class. */
  private record Difference(
      int offset, String letters, double positives, double negatives, double z, double p) {}

  private Logos() {}

  /** File names end in {@code suffix}. */
  static void add(Section section, Scoring scoring, String suffix) {
    LabelledWindows data = scoring.data();
    draw(
        section,
        "logo-bases" + suffix,
        "Two-sample logo of bases: " + scoring.set(),
        "Bases above the line are commoner in positives, and those below it in negatives.",
        significant(data, 1, 1),
        data);
    Map<String, Difference> strongest = new LinkedHashMap<>();
    for (Difference one : significant(data, 2, LONGEST)) {
      strongest.merge(
          one.offset + " " + (one.z > 0), one, (a, b) -> Math.abs(a.z) >= Math.abs(b.z) ? a : b);
    }
    draw(
        section,
        "logo-kmers" + suffix,
        "Two-sample logo of positional k-mers: " + scoring.set(),
        "The most enriched and the most depleted k-mer of 2 to 4 bases that starts at each position, by z-score, read downwards. Its grey bar is the difference.",
        strongest.values().stream().sorted(Comparator.comparingInt(Difference::offset)).toList(),
        data);
  }

  private static void draw(
      Section section,
      String name,
      String title,
      String caption,
      List<Difference> shown,
      LabelledWindows data) {
    if (shown.isEmpty()) {
      section.text(title + ". No difference between the classes is significant.");
      return;
    }
    Sheet sheet =
        new Sheet(
            "position",
            "letters",
            "percent_of_positives",
            "percent_of_negatives",
            "difference",
            "z",
            "corrected_p",
            "significance");
    shown.forEach(
        one ->
            sheet.add(
                one.offset,
                one.letters,
                one.positives,
                one.negatives,
                one.positives - one.negatives,
                one.z,
                one.p,
                significance(one.p)));
    section.figure(
        name,
        title,
        caption
            + " Only differences with p < 0.05 are drawn (Fisher's exact test, Bonferroni-corrected). A number is −log10 p of the letters beside it, up to 300.",
        sheet,
        Chart.logo("position", "difference", "letters", data.windows().length() / 2)
            .label("significance")
            .titles("Position from the site", "Difference (percentage points)"));
  }

  /** A smaller p-value does not fit a double. */
  private static long significance(double p) {
    return Math.round(Math.min(300, -Math.log10(p)));
  }

  private static List<Difference> significant(LabelledWindows data, int shortest, int longest) {
    int length = data.windows().length();
    int tests =
        IntStream.rangeClosed(shortest, longest).map(k -> (length - k + 1) << (2 * k)).sum();
    int positives = data.positives();
    int negatives = data.size() - positives;
    List<Difference> all = new ArrayList<>();
    for (int k = shortest; k <= longest; k++) {
      for (int start = 0; start + k <= length; start++) {
        int[][] counts = count(data, start, k);
        for (int kmer = 0; kmer < counts.length; kmer++) {
          int yes = counts[kmer][1];
          int no = counts[kmer][0];
          double pooled = (double) (yes + no) / data.size();
          double z =
              ((double) yes / positives - (double) no / negatives)
                  / Math.sqrt(pooled * (1 - pooled) * (1.0 / positives + 1.0 / negatives));
          if (Math.abs(z) >= LEAST_Z) {
            int[][] table = {{yes, positives - yes}, {no, negatives - no}};
            double p = tests * FisherExactTest.withDefaults().test(table).getPValue();
            all.add(
                new Difference(
                    start - length / 2,
                    Bases.spell(kmer, k),
                    100.0 * yes / positives,
                    100.0 * no / negatives,
                    z,
                    p));
          }
        }
      }
    }
    return all.stream().filter(one -> one.p < ALPHA).toList();
  }

  /** By k-mer, among negatives and among positives. */
  private static int[][] count(LabelledWindows data, int start, int k) {
    int[][] counts = new int[1 << (2 * k)][2];
    Windows windows = data.windows();
    for (int window = 0; window < data.size(); window++) {
      int kmer = 0;
      for (int i = 0; i < k; i++) {
        kmer = 4 * kmer + windows.bases()[windows.starts()[window] + start + i];
      }
      counts[kmer][data.labels()[window] ? 1 : 0]++;
    }
    return counts;
  }
}
