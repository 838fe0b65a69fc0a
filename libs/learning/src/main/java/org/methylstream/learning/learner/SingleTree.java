package org.methylstream.learning.learner;

import java.util.List;
import org.methylstream.model.format.Form;
import smile.classification.DecisionTree;
import smile.math.MathEx;
import smile.model.cart.DecisionNode;
import smile.model.cart.SplitRule;

/** Smile's classification tree. */
record SingleTree(int depth, int leaves, int leafSize) implements Learner {
  SingleTree(Settings settings) {
    this(settings.whole("depth", 20, 2, 64), settings.leaves(256), settings.leafSize(5));
  }

  @Override
  public Form fit(Examples examples, long seed) {
    DecisionTree tree = train(examples, seed);
    FittedTree fitted =
        SmileTrees.export(
            tree, tree.schema(), leaf -> ((DecisionNode) leaf).posteriori(new double[2])[1]);
    return FittedTree.sum(List.of(fitted), 1).setGivesProbability(true).build();
  }

  DecisionTree train(Examples examples, long seed) {
    MathEx.setSeed(seed);
    return DecisionTree.fit(
        SmileTrees.FORMULA,
        SmileTrees.frame(examples),
        new DecisionTree.Options(SplitRule.GINI, depth, leaves, leafSize));
  }
}
