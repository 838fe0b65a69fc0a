package org.methylstream.learning.learner;

import org.methylstream.model.format.Form;

/**
 * LightGBM's boosted trees.
 *
 * @param mostFeatures a tree draws at most so many features
 * @param patience if above 0, a tenth is held out, and boosting stops when its AUC stalls so long
 */
record LightGbm(
    int trees,
    int leaves,
    int leafSize,
    double rate,
    double featureShare,
    int mostFeatures,
    int patience)
    implements Learner {
  LightGbm(Settings settings) {
    this(
        settings.trees(100),
        settings.leaves(31),
        settings.leafSize(20),
        settings.rate(0.1),
        settings.share("feature-share", 1),
        settings.whole("most-features", 256, 1, 1_000_000),
        settings.whole("patience", 0, 0, 50_000));
  }

  @Override
  public Form fit(Examples examples, long seed) {
    try (LightGbmBooster booster = train(examples, seed)) {
      return FittedTree.sum(booster.export(), 1).build();
    }
  }

  LightGbmBooster train(Examples examples, long seed) {
    String parameters =
        "objective=binary metric=auc max_depth=64 num_leaves=%s min_data_in_leaf=%s learning_rate=%s feature_fraction=%s"
            .formatted(
                leaves,
                leafSize,
                rate,
                Math.min(featureShare, (double) mostFeatures / examples.width()));
    if (patience == 0) {
      LightGbmBooster booster = new LightGbmBooster(examples, parameters, seed);
      booster.grow(trees);
      return booster;
    }
    LightGbmBooster booster =
        new LightGbmBooster(examples.range(0, examples.lastTenth()), parameters, seed);
    booster.grow(trees, examples.range(examples.lastTenth(), examples.size()), patience);
    return booster;
  }
}
