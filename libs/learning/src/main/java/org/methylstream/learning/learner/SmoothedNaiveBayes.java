package org.methylstream.learning.learner;

import org.methylstream.model.format.Form;

/**
 * Gaussian naive Bayes for small sets, where a feature is often constant in one class and would
 * then outvote all the others.
 *
 * @param smoothing the share of the largest variance that is added to each
 */
record SmoothedNaiveBayes(double smoothing) implements Learner.OfFew {
  SmoothedNaiveBayes(Settings settings) {
    this(settings.number("smoothing", 0.1, 1e-12, 100));
  }

  @Override
  public Form fit(Examples examples, long seed) {
    return NaiveBayes.smoothed(examples, smoothing);
  }
}
