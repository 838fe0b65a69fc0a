package org.methylstream.reports.model;

import java.util.Arrays;
import java.util.function.IntFunction;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.methylstream.reports.Chart;
import org.methylstream.reports.Sheet;

/** How the positives and the negatives are each spread over some bins. */
final class ClassShares {
  private ClassShares() {}

  static Sheet of(
      String column,
      boolean[] labels,
      int bins,
      IntUnaryOperator binOfWindow,
      IntFunction<Object> name) {
    Sheet sheet = new Sheet("class", column, "percent");
    for (boolean label : new boolean[] {true, false}) {
      int[] counts = new int[bins];
      IntStream.range(0, labels.length)
          .filter(i -> labels[i] == label)
          .map(binOfWindow)
          .forEach(bin -> counts[bin]++);
      double all = Arrays.stream(counts).sum();
      for (int bin = 0; bin < bins; bin++) {
        sheet.add(Scoring.label(label), name.apply(bin), 100 * counts[bin] / all);
      }
    }
    return sheet;
  }

  static Chart lines(String column, String title) {
    return Chart.lines(column, "percent").series("class").titles(title, "% of the class");
  }

  static Chart columns(String column, String title) {
    return Chart.columns(column, "percent").series("class").titles(title, "% of the class");
  }
}
