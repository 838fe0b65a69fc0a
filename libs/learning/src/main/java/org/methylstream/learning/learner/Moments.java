package org.methylstream.learning.learner;

import java.util.Arrays;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.methylstream.encoding.tile.FeatureMatrix;

/** Each feature's mean and variance over some examples. */
record Moments(double[] means, double[] variances) {
  static Moments of(Examples examples) {
    return of(examples, _ -> true);
  }

  static Moments of(Examples examples, IntPredicate counts) {
    int[] sites = IntStream.range(0, examples.size()).filter(counts).toArray();
    FeatureMatrix matrix = examples.matrix();
    double[] means = new double[examples.width()];
    double[] variances = new double[means.length];
    for (int feature = 0; feature < means.length; feature++) {
      double sum = 0;
      double squares = 0;
      for (int site : sites) {
        double value = matrix.value(site, feature);
        sum += value;
        squares += value * value;
      }
      means[feature] = sum / sites.length;
      variances[feature] = Math.max(0, squares / sites.length - means[feature] * means[feature]);
    }
    return new Moments(means, variances);
  }

  /** The variance of all the values taken together. */
  double pooledVariance() {
    double mean = Arrays.stream(means).sum() / means.length;
    return IntStream.range(0, means.length)
            .mapToDouble(i -> variances[i] + (means[i] - mean) * (means[i] - mean))
            .sum()
        / means.length;
  }
}
