package org.methylstream.learning.metrics;

import com.google.common.primitives.Booleans;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.SplittableRandom;

/** Every metric of some sites, each with a 95% percentile interval from 1,000 bootstrap samples. */
public record Estimate(int n, int positives, double[] values, double[] lows, double[] highs) {
  private static final int SAMPLES = 1000;

  public static Estimate of(Scored scored) {
    Ranking ranking = new Ranking(scored);
    SplittableRandom random = new SplittableRandom(0);
    double[][] drawn = new double[SAMPLES][];
    Arrays.setAll(drawn, _ -> ranking.resampled(random));
    return new Estimate(
        scored.size(),
        Booleans.countTrue(scored.labels()),
        ranking.metrics(),
        quantiles(drawn, 0.025),
        quantiles(drawn, 0.975));
  }

  private static double[] quantiles(double[][] drawn, double share) {
    double[] quantiles = new double[Metric.values().length];
    Arrays.setAll(
        quantiles,
        metric -> {
          double[] defined =
              Arrays.stream(drawn)
                  .mapToDouble(row -> row[metric])
                  .filter(Double::isFinite)
                  .sorted()
                  .toArray();
          return defined.length == 0 ? Double.NaN : defined[(int) (share * defined.length)];
        });
    return quantiles;
  }

  /**
   * The metrics by name, and then their intervals as {@code auc_low}, {@code auc_high} and so on.
   */
  public Map<String, Double> byName() {
    Map<String, Double> named = new LinkedHashMap<>();
    for (Metric metric : Metric.values()) {
      named.put(metric.label(), values[metric.ordinal()]);
    }
    for (Metric metric : Metric.values()) {
      named.put(metric.label() + "_low", lows[metric.ordinal()]);
      named.put(metric.label() + "_high", highs[metric.ordinal()]);
    }
    return named;
  }
}
