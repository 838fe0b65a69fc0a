package org.methylstream.learning.learner;

/** A tree as the libraries give it, on the features' ranks. */
sealed interface Branch {
  record Leaf(double value) implements Branch {}

  /** A site goes {@code above} if its rank of the feature is above the threshold. */
  record Split(int feature, int threshold, Branch below, Branch above) implements Branch {}
}
