package org.methylstream.learning.learner;

import java.util.List;
import org.methylstream.model.format.Form;

/**
 * Extremely randomised trees, grown by LightGBM: each feature offers a split one random threshold.
 */
record ExtraTrees(int trees, int leaves, int leafSize, double featureShare) implements Learner {
  ExtraTrees(Settings settings) {
    this(
        settings.trees(100),
        settings.leaves(128),
        settings.leafSize(5),
        settings.share("feature-share", 0.3));
  }

  @Override
  public Form fit(Examples examples, long seed) {
    try (LightGbmBooster booster = train(examples, seed)) {
      List<FittedTree> fitted = booster.export();
      return FittedTree.sum(fitted, 1.0 / fitted.size()).setGivesProbability(true).build();
    }
  }

  /** LightGBM averages trees only if it also samples the examples. */
  LightGbmBooster train(Examples examples, long seed) {
    LightGbmBooster booster =
        new LightGbmBooster(
            examples,
            "objective=regression boosting=rf extra_trees=true bagging_freq=1 bagging_fraction=0.9 max_depth=64 num_leaves=%s min_data_in_leaf=%s feature_fraction=%s"
                .formatted(leaves, leafSize, featureShare),
            seed);
    booster.grow(trees);
    return booster;
  }
}
