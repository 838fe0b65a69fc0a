package org.methylstream.learning.learner;

import org.methylstream.model.format.Form;

/**
 * A learner with its settings. Each is a record, whose text identifies its fits in a work folder.
 */
public interface Learner {
  /** The same examples and seed give the same form. */
  Form fit(Examples examples, long seed);

  /** A learner that reads the window's bases, and so takes no encoding and is no meta-model. */
  interface OfBases extends Learner {}

  /** A learner made for a few hundred examples, and slow on a training set of windows. */
  interface OfFew extends Learner {}

  /** A learner that can tell how much of its fit it owes to each feature. */
  interface WithGains extends Learner {
    record Fit(Form form, double[] gains) {}

    Fit fitWithGains(Examples examples, long seed);

    @Override
    default Form fit(Examples examples, long seed) {
      return fitWithGains(examples, seed).form();
    }
  }
}
