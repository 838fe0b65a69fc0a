package org.methylstream.learning.learner;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.methylstream.model.format.Form;
import smile.classification.AdaBoost;
import smile.classification.DecisionTree;
import smile.data.DataFrame;
import smile.math.MathEx;
import smile.model.cart.DecisionNode;

/** Smile's AdaBoost. The probability is the trees' weighted vote. */
record AdaptiveBoosting(int trees, int leaves) implements Learner {
  AdaptiveBoosting(Settings settings) {
    this(settings.trees(50), settings.leaves(2));
  }

  /** Smile keeps the trees' weights to itself. They follow from the trees' errors, in order. */
  @Override
  public Form fit(Examples examples, long seed) {
    DataFrame frame = SmileTrees.frame(examples);
    AdaBoost boost = train(frame, seed);
    double[] weights = new double[examples.size()];
    Arrays.fill(weights, 1);
    List<FittedTree> fitted = new ArrayList<>();
    double total = 0;
    for (DecisionTree tree : boost.trees()) {
      int[] wrong =
          IntStream.range(0, weights.length)
              .filter(site -> tree.predict(frame.get(site)) != examples.label(site))
              .toArray();
      double error =
          Arrays.stream(wrong).mapToDouble(site -> weights[site]).sum() / MathEx.sum(weights);
      double odds = (1 - error) / Math.max(1e-10, error);
      for (int site : wrong) {
        weights[site] *= odds;
      }
      MathEx.unitize1(weights);
      double vote = StrictMath.log(odds);
      fitted.add(
          SmileTrees.export(tree, tree.schema(), leaf -> vote * ((DecisionNode) leaf).output()));
      total += vote;
    }
    return FittedTree.sum(fitted, total > 0 ? 1 / total : 0)
        .setBias(total > 0 ? 0 : 0.5)
        .setGivesProbability(true)
        .build();
  }

  AdaBoost train(DataFrame frame, long seed) {
    MathEx.setSeed(seed);
    return AdaBoost.fit(
        SmileTrees.FORMULA, frame, new AdaBoost.Options(trees, 20, leaves, 1, null, null));
  }
}
