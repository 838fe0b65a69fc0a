package org.methylstream.genes.rank;

import java.util.Locale;
import java.util.Map;
import org.methylstream.learning.learner.Learner;
import org.methylstream.learning.learner.Learners;

/** The paper's five kinds of learner. */
public enum Family {
  LOGISTIC("logistic"),
  NAIVE_BAYES("smoothed-naive-bayes"),
  SVM("small-svm"),
  RANDOM_FOREST("cart-forest"),
  GRADIENT_BOOSTING("cart-boosting");

  private final String learner;

  Family(String learner) {
    this.learner = learner;
  }

  Learner learner(Map<String, Double> settings) {
    return Learners.of(learner, settings);
  }

  /** As options and reports spell it. */
  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
