package org.methylstream.model;

import static org.methylstream.model.kernel.Shapes.require;

import java.util.List;
import org.methylstream.model.format.Histogram;

/** How unusual a score is among the background sites that have the same base. */
final class PValues {
  private static final long MILLION = 1_000_000;

  private final double[][] byBaseAndScore = new double[4][Score.ONE + 1];

  PValues(List<Histogram> backgrounds) {
    require(backgrounds.size() == 4, "the backgrounds");
    for (int base = 0; base < 4; base++) {
      Histogram background = backgrounds.get(base);
      require(background.getCountsCount() <= Score.ONE + 1, "the backgrounds");
      // The site itself counts as one of the background, so that no p-value is 0.
      long[] asHigh = new long[Score.ONE + 2];
      asHigh[Score.ONE + 1] = 1;
      for (int score = Score.ONE; score >= 0; score--) {
        int count = score < background.getCountsCount() ? background.getCounts(score) : 0;
        require(count >= 0, "the backgrounds");
        asHigh[score] = asHigh[score + 1] + count;
      }
      for (int score = 0; score <= Score.ONE; score++) {
        byBaseAndScore[base][score] =
            Math.ceil((double) asHigh[score] * MILLION / asHigh[0]) / MILLION;
      }
    }
  }

  double of(int base, int score) {
    return byBaseAndScore[base][score];
  }
}
