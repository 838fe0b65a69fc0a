package org.methylstream.learning.learner;

import smile.classification.PlattScaling;

/** The line that turns an SVM's margin into log-odds. */
record Platt(double bias, double slope) {
  /** Smile keeps the two numbers to itself, so they are read off its probabilities. */
  static Platt fit(double[] margins, int[] classes) {
    PlattScaling platt = PlattScaling.fit(margins, classes);
    double bias = logOdds(platt.scale(0));
    return new Platt(bias, (logOdds(platt.scale(0.1)) - bias) / 0.1);
  }

  private static double logOdds(double probability) {
    return StrictMath.log(probability / (1 - probability));
  }
}
