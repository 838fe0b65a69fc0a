package org.methylstream.learning.learner;

import java.util.Map;
import org.methylstream.model.format.Form;

/**
 * A random forest, grown by XGBoost, which is several times faster at it than Smile. Squared error
 * on 0 and 1 is the Gini criterion. A tree sees 63% of the examples, as a bootstrap sample does,
 * and a split the square root of the features' number.
 */
record RandomForest(int trees, int depth, int leafSize) implements Learner {
  RandomForest(Settings settings) {
    this(settings.trees(100), settings.depth(8), settings.leafSize(5));
  }

  @Override
  public Form fit(Examples examples, long seed) {
    try (XgBooster booster = train(examples, seed)) {
      return booster.export().setBias(0.5).setGivesProbability(true).build();
    }
  }

  XgBooster train(Examples examples, long seed) {
    return XgBooster.train(
        examples,
        Map.of(
            "objective",
            "reg:squarederror",
            "num_parallel_tree",
            trees,
            "max_depth",
            depth,
            "min_child_weight",
            leafSize,
            "eta",
            1,
            "lambda",
            0,
            "subsample",
            0.632,
            "colsample_bynode",
            1 / Math.sqrt(examples.width())),
        1,
        seed);
  }
}
