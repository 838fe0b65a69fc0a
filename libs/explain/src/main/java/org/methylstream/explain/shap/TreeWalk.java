package org.methylstream.explain.shap;

import org.methylstream.model.kernel.PackedTree;

/**
 * Sums one site's Shapley values over trees and background sites. A leaf that is reached by taking
 * a features from the site and b from the other gives each of the a its value times (a-1)! b! /
 * (a+b)!, and takes a! (b-1)! / (a+b)! of it from each of the b.
 */
final class TreeWalk {
  private static final int AT_LEAF = -1;
  private static final byte UNDECIDED = 0;
  private static final byte FROM_SITE = 1;
  private static final byte FROM_OTHER = 2;

  final double[] shap;
  private final byte[] site;
  private final byte[] sources;

  /** Running sums over the leaves. A branch's part is how much they grow while it is walked. */
  private double given;

  private double taken;

  /** {@code site} holds each feature's rank. */
  TreeWalk(byte[] site) {
    this.site = site;
    this.shap = new double[site.length];
    this.sources = new byte[site.length];
  }

  static int leaf(PackedTree tree, byte[] ranks) {
    int leaf = 0;
    for (int split = root(tree); split != AT_LEAF; ) {
      boolean met = meets(tree, split, ranks);
      leaf = nextLeaf(tree, split, leaf, met);
      split = nextSplit(tree, split, met);
    }
    return leaf;
  }

  void add(PackedTree tree, byte[] other, double weight) {
    given = 0;
    taken = 0;
    walk(tree, other, root(tree), 0, 0, 0, weight);
  }

  /** {@code weight} carries the factor a! b! / (a+b)!. */
  private void walk(
      PackedTree tree, byte[] other, int split, int leaf, int a, int b, double weight) {
    while (split != AT_LEAF) {
      int feature = tree.columns()[split];
      boolean ours = meets(tree, split, site);
      boolean theirs = meets(tree, split, other);
      if (ours != theirs && sources[feature] == UNDECIDED) {
        double part = weight / (a + b + 1);
        double givenBefore = given;
        sources[feature] = FROM_SITE;
        walk(
            tree,
            other,
            nextSplit(tree, split, ours),
            nextLeaf(tree, split, leaf, ours),
            a + 1,
            b,
            part * (a + 1));
        double gain = given - givenBefore;
        double takenBefore = taken;
        sources[feature] = FROM_OTHER;
        walk(
            tree,
            other,
            nextSplit(tree, split, theirs),
            nextLeaf(tree, split, leaf, theirs),
            a,
            b + 1,
            part * (b + 1));
        sources[feature] = UNDECIDED;
        shap[feature] += gain - (taken - takenBefore);
        return;
      }
      boolean met = sources[feature] == FROM_OTHER ? theirs : ours;
      leaf = nextLeaf(tree, split, leaf, met);
      split = nextSplit(tree, split, met);
    }
    double value = weight * tree.leaves()[leaf];
    given += value / Math.max(1, a);
    taken += value / Math.max(1, b);
  }

  private static int root(PackedTree tree) {
    return tree.columns().length == 0 ? AT_LEAF : 0;
  }

  private static boolean meets(PackedTree tree, int split, byte[] ranks) {
    return Byte.compareUnsigned(ranks[tree.columns()[split]], tree.thresholds()[split]) > 0;
  }

  private static int nextLeaf(PackedTree tree, int split, int leaf, boolean met) {
    if (tree.isOblivious()) {
      return 2 * leaf + (met ? 1 : 0);
    }
    return met ? split + 1 : leaf;
  }

  private static int nextSplit(PackedTree tree, int split, boolean met) {
    if (tree.isOblivious()) {
      return split + 1 == tree.columns().length ? AT_LEAF : split + 1;
    }
    int next = met ? tree.ifMet()[split] : tree.ifMissed()[split];
    return next == 0 ? AT_LEAF : next;
  }
}
