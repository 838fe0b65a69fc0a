package org.methylstream.learning.learner;

import com.google.common.primitives.Doubles;
import java.util.Arrays;
import org.methylstream.encoding.tile.FeatureMatrix;
import org.methylstream.model.format.Form;
import org.methylstream.model.format.Linear;

/**
 * Gaussian naive Bayes, whose log-odds are a quadratic in each feature. Over many related features
 * they run into the hundreds, past what a score can hold, so they are scaled down to a spread of
 * {@link #SPREAD}. That changes no ranking and no decision.
 */
record NaiveBayes() implements Learner {
  private static final double SPREAD = 4;
  private static final double SMOOTHING = 1e-9;

  @Override
  public Form fit(Examples examples, long seed) {
    return smoothed(examples, SMOOTHING);
  }

  static Form smoothed(Examples examples, double smoothing) {
    Moments yes = Moments.of(examples, site -> examples.labels()[site]);
    Moments no = Moments.of(examples, site -> !examples.labels()[site]);
    double floor = smoothing * Math.max(SMOOTHING, Doubles.max(no.variances()));
    double[] weights = new double[examples.width()];
    double[] squares = new double[weights.length];
    double bias = examples.priorLogOdds();
    for (int i = 0; i < weights.length; i++) {
      double a = yes.variances()[i] + floor;
      double b = no.variances()[i] + floor;
      double meanA = yes.means()[i];
      double meanB = no.means()[i];
      squares[i] = (1 / b - 1 / a) / 2;
      weights[i] = meanA / a - meanB / b;
      bias += (StrictMath.log(b / a) + meanB * meanB / b - meanA * meanA / a) / 2;
    }
    double scale = Math.min(1, SPREAD / medianSize(examples, bias, weights, squares));
    Linear.Builder linear = Linear.newBuilder();
    for (int i = 0; i < weights.length; i++) {
      linear.addWeights(weights[i] * scale).addSquareWeights(squares[i] * scale);
    }
    return Form.newBuilder().setBias(bias * scale).setLinear(linear).build();
  }

  private static double medianSize(
      Examples examples, double bias, double[] weights, double[] squares) {
    FeatureMatrix matrix = examples.matrix();
    double[] logOdds = new double[examples.size()];
    for (int i = 0; i < weights.length; i++) {
      for (int site = 0; site < logOdds.length; site++) {
        double value = matrix.value(site, i);
        logOdds[site] += (weights[i] + squares[i] * value) * value;
      }
    }
    return Arrays.stream(logOdds)
        .map(sum -> Math.abs(sum + bias))
        .sorted()
        .toArray()[logOdds.length / 2];
  }
}
