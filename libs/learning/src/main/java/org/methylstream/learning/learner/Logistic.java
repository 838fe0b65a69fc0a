package org.methylstream.learning.learner;

import com.google.common.primitives.Doubles;
import org.methylstream.model.format.Form;
import org.methylstream.model.format.Linear;
import smile.classification.LogisticRegression;

/** Smile's logistic regression. {@code l2} is the inverse of scikit-learn's C. */
record Logistic(double l2, int iterations) implements Learner {
  Logistic(Settings settings) {
    this(settings.l2(1), settings.whole("iterations", 100, 1, 100_000));
  }

  @Override
  public Form fit(Examples examples, long seed) {
    double[] coefficients = train(examples).coefficients();
    return Form.newBuilder()
        .setBias(coefficients[examples.width()])
        .setLinear(
            Linear.newBuilder()
                .addAllWeights(Doubles.asList(coefficients).subList(0, examples.width())))
        .build();
  }

  LogisticRegression.Binomial train(Examples examples) {
    return LogisticRegression.binomial(
        examples.matrix().rows(),
        examples.classes(),
        new LogisticRegression.Options(l2, 1e-4, iterations));
  }
}
