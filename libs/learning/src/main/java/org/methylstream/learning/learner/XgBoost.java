package org.methylstream.learning.learner;

import java.util.Map;
import org.methylstream.model.format.Form;

/** XGBoost's boosted trees. */
record XgBoost(
    int trees, int depth, double rate, double l2, double featureShare, double sampleShare)
    implements Learner {
  XgBoost(Settings settings) {
    this(
        settings.trees(100),
        settings.depth(6),
        settings.rate(0.1),
        settings.l2(1),
        settings.share("feature-share", 1),
        settings.share("sample-share", 1));
  }

  @Override
  public Form fit(Examples examples, long seed) {
    try (XgBooster booster = train(examples, seed)) {
      return booster.export().build();
    }
  }

  XgBooster train(Examples examples, long seed) {
    return XgBooster.train(
        examples,
        Map.of(
            "objective",
            "binary:logistic",
            "max_depth",
            depth,
            "eta",
            rate,
            "lambda",
            l2,
            "colsample_bytree",
            featureShare,
            "subsample",
            sampleShare),
        trees,
        seed);
  }
}
