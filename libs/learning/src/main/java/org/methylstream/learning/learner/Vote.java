package org.methylstream.learning.learner;

import java.util.Collections;
import java.util.List;
import org.methylstream.model.format.Form;
import org.methylstream.model.format.Linear;
import org.methylstream.model.format.Scale;

/** The mean of the base models' probabilities or votes. It is a meta-model only. */
public record Vote(Scale scale) implements Learner {
  @Override
  public Form fit(Examples examples, long seed) {
    List<Double> weights = Collections.nCopies(examples.width(), 1.0 / examples.width());
    return Form.newBuilder()
        .setGivesProbability(true)
        .setLinear(Linear.newBuilder().addAllWeights(weights))
        .build();
  }
}
