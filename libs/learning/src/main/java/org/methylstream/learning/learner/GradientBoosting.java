package org.methylstream.learning.learner;

import java.util.Arrays;
import java.util.List;
import org.methylstream.model.format.Form;
import smile.classification.GradientTreeBoost;
import smile.math.MathEx;
import smile.model.cart.RegressionNode;

/** Smile's gradient-boosted trees, which fit half the log-odds. */
record GradientBoosting(int trees, int leaves, int leafSize, double rate, double sampleShare)
    implements Learner {
  GradientBoosting(Settings settings) {
    this(
        settings.trees(100),
        settings.leaves(8),
        settings.leafSize(5),
        settings.rate(0.1),
        settings.share("sample-share", 0.7));
  }

  @Override
  public Form fit(Examples examples, long seed) {
    GradientTreeBoost boost = train(examples, seed);
    List<FittedTree> fitted =
        Arrays.stream(boost.trees()[0])
            .map(
                tree ->
                    SmileTrees.export(
                        tree, tree.schema(), leaf -> ((RegressionNode) leaf).output()))
            .toList();
    return FittedTree.sum(fitted, 2 * rate).setBias(examples.priorLogOdds()).build();
  }

  GradientTreeBoost train(Examples examples, long seed) {
    MathEx.setSeed(seed);
    return GradientTreeBoost.fit(
        SmileTrees.FORMULA,
        SmileTrees.frame(examples),
        new GradientTreeBoost.Options(trees, 20, leaves, leafSize, rate, sampleShare, null, null));
  }
}
