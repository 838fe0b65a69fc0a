package org.methylstream.learning.metrics;

/** Some sites' log-odds, beside their labels. */
public record Scored(short[] logOdds, boolean[] labels) {
  public int size() {
    return labels.length;
  }

  public Scored select(int[] indices) {
    Scored kept = new Scored(new short[indices.length], new boolean[indices.length]);
    for (int i = 0; i < indices.length; i++) {
      kept.logOdds[i] = logOdds[indices[i]];
      kept.labels[i] = labels[indices[i]];
    }
    return kept;
  }

  /** NaN where the metric is undefined, as AUC is with one class. */
  public double get(Metric metric) {
    return metrics()[metric.ordinal()];
  }

  /** Every metric, in the order of {@link Metric}. */
  public double[] metrics() {
    return new Ranking(this).metrics();
  }
}
