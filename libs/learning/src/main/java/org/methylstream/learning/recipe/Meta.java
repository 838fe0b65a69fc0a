package org.methylstream.learning.recipe;

import java.util.Map;
import org.methylstream.learning.learner.Learner;
import org.methylstream.learning.learner.Learners;
import org.methylstream.learning.learner.Vote;
import org.methylstream.model.format.Scale;
import org.methylstream.sequence.InputException;

/** A meta-model's learner, and the scale on which it reads the base models' scores. */
public record Meta(String name, Learner learner, Scale scale) {
  public static Meta of(String name, Map<String, Double> settings, Scale scale) {
    Learner learner = Learners.of(name, settings);
    if (learner instanceof Learner.OfBases) {
      throw new InputException(name + " reads a window's bases, so it cannot be the meta-model");
    }
    return new Meta(name, learner, learner instanceof Vote vote ? vote.scale() : scale);
  }
}
