package org.methylstream.learning.learner;

import com.google.common.primitives.Bytes;
import com.google.protobuf.ByteString;
import java.util.ArrayList;
import java.util.List;
import org.methylstream.model.format.Forest;
import org.methylstream.model.format.Form;
import org.methylstream.model.format.Tree;

/** A {@link Tree} before its leaves are rounded. */
record FittedTree(
    List<Integer> features, List<Integer> thresholds, List<Integer> parents, List<Double> leaves) {

  static FittedTree of(Branch root) {
    FittedTree tree =
        new FittedTree(
            new ArrayList<>(), new ArrayList<>(), new ArrayList<>(), new ArrayList<>(List.of(0.0)));
    tree.grow(root, 0);
    return tree;
  }

  private void grow(Branch branch, int leaf) {
    switch (branch) {
      case Branch.Leaf(double value) -> leaves.set(leaf, value);
      case Branch.Split(int feature, int threshold, Branch below, Branch above) -> {
        int added = leaves.size();
        features.add(feature);
        thresholds.add(threshold);
        parents.add(leaf);
        leaves.add(0.0);
        grow(below, leaf);
        grow(above, added);
      }
    }
  }

  /** The sum of the trees' leaves, each times {@code factor}. */
  static Form.Builder sum(List<FittedTree> trees, double factor) {
    return sum(trees, factor, Short.MAX_VALUE);
  }

  /** The same, with the largest leaf rounded to {@code steps}. Leaves of a byte score faster. */
  static Form.Builder sum(List<FittedTree> trees, double factor, int steps) {
    double unit = trees.stream().mapToDouble(FittedTree::largest).reduce(1e-12, Math::max) / steps;
    Forest.Builder forest = Forest.newBuilder().setUnit(unit * factor);
    trees.forEach(tree -> forest.addTrees(tree.rounded(unit)));
    return Form.newBuilder().setForest(forest);
  }

  private double largest() {
    return leaves.stream().mapToDouble(Math::abs).max().orElseThrow();
  }

  private Tree rounded(double unit) {
    return Tree.newBuilder()
        .addAllFeatures(features)
        .setThresholds(ByteString.copyFrom(Bytes.toArray(thresholds)))
        .addAllParents(parents)
        .addAllLeaves(leaves.stream().map(leaf -> (int) Math.rint(leaf / unit)).toList())
        .build();
  }
}
