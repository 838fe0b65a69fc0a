package org.methylstream.reports.scan;

import static org.methylstream.reports.Prose.format;

import java.util.Arrays;
import org.methylstream.reports.Chart;
import org.methylstream.reports.Section;
import org.methylstream.reports.Sheet;
import org.methylstream.sequence.Bases;

/** Counts the bases around one model's calls. */
final class CallLogo {
  private final long[][] counts;
  private long windows;

  CallLogo(int length) {
    counts = new long[length][4];
  }

  void add(String window) {
    windows++;
    for (int position = 0; position < counts.length; position++) {
      counts[position][Bases.code(window.charAt(position))]++;
    }
  }

  void draw(Section section, String name, String model) {
    int flank = counts.length / 2;
    Sheet sheet = new Sheet("position", "base", "percent", "difference");
    for (int base = 0; base < 4; base++) {
      double[] percents = new double[counts.length];
      for (int position = 0; position < counts.length; position++) {
        percents[position] = 100.0 * counts[position][base] / windows;
      }
      double mean = (Arrays.stream(percents).sum() - percents[flank]) / (2 * flank);
      for (int position = 0; position < counts.length; position++) {
        if (position != flank) {
          sheet.add(
              position - flank,
              String.valueOf(Bases.letter(base)),
              percents[position],
              percents[position] - mean);
        }
      }
    }
    section.figure(
        name,
        "Bases around the calls of " + model,
        format(
            "Each base's frequency at a position, less its mean over the flanks of the %,d calls. It shows what the model favours, and is no evidence of a motif.",
            windows),
        sheet,
        Chart.logo("position", "difference", "base", flank)
            .titles("Position from the site", "Difference (percentage points)"));
  }
}
