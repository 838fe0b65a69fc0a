package org.methylstream.learning.learner;

import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.apache.commons.lang3.ArrayUtils;
import org.methylstream.encoding.Column;

/**
 * Grows regression trees by squared error, which on 0 and 1 is the Gini criterion. It has no cost
 * of setting up, which on a few hundred examples is nearly all the time of XGBoost's and Smile's.
 *
 * <p>A node owns a range of {@code sample}. For each feature it sums its targets by rank, marks the
 * ranks met in {@code used}, and clears each sum as it reads it, so all are zero between features.
 */
final class Cart {
  /**
   * The limits of a tree, as scikit-learn has them.
   *
   * @param featureShare the share of the features tried at a split; 0 for their number's root
   */
  record Shape(int depth, int leafSize, int splitSize, double featureShare) {
    static Shape of(Settings settings, int depth, double featureShare) {
      return new Shape(
          settings.whole("depth", depth, 1, 1000),
          settings.leafSize(1),
          settings.whole("split-size", 2, 2, 100_000),
          settings.number("feature-share", featureShare, 0, 1));
    }
  }

  /** A leaf's value, from the examples in a range of the sample. */
  @FunctionalInterface
  interface Leaves {
    double value(int[] sample, int from, int to);
  }

  private static final double NO_GAIN = 1e-12;

  private final Shape shape;
  private final SplittableRandom random;
  private final byte[][] ranks;
  private final int[] features;
  private final int tried;
  private final double[] gains;
  private final double[] targets;
  private final Leaves leaves;
  private final double[] sums = new double[Column.MAX_LEVELS];
  private final int[] counts = new int[Column.MAX_LEVELS];
  private final long[] used = new long[Column.MAX_LEVELS / Long.SIZE];
  private double bestGain;
  private int bestFeature;
  private int bestThreshold;

  /** The caller may change {@code targets} between trees. */
  Cart(Examples examples, Shape shape, double[] targets, Leaves leaves, SplittableRandom random) {
    this.shape = shape;
    this.targets = targets;
    this.leaves = leaves;
    this.random = random;
    features = IntStream.range(0, examples.width()).toArray();
    ranks = Arrays.stream(features).mapToObj(examples.matrix()::ranks).toArray(byte[][]::new);
    gains = new double[features.length];
    double width = features.length;
    tried =
        (int) Math.max(1, shape.featureShare == 0 ? Math.sqrt(width) : shape.featureShare * width);
  }

  /** A tree on these examples, which may repeat. It reorders them. */
  Branch grow(int[] sample) {
    return grow(sample, 0, sample.length, 0);
  }

  /** The squared error that each feature's splits have removed so far. */
  double[] gains() {
    return gains;
  }

  double predict(Branch tree, int example) {
    return switch (tree) {
      case Branch.Leaf leaf -> leaf.value();
      case Branch.Split split ->
          predict(
              isAbove(example, split.feature(), split.threshold()) ? split.above() : split.below(),
              example);
    };
  }

  private boolean isAbove(int example, int feature, int threshold) {
    return Byte.toUnsignedInt(ranks[feature][example]) > threshold;
  }

  private Branch grow(int[] sample, int from, int to, int depth) {
    if (depth == shape.depth || to - from < shape.splitSize || !findSplit(sample, from, to)) {
      return new Branch.Leaf(leaves.value(sample, from, to));
    }
    int feature = bestFeature;
    int threshold = bestThreshold;
    gains[feature] += bestGain;
    int middle = from;
    for (int i = from; i < to; i++) {
      if (!isAbove(sample[i], feature, threshold)) {
        ArrayUtils.swap(sample, i, middle++);
      }
    }
    return new Branch.Split(
        feature,
        threshold,
        grow(sample, from, middle, depth + 1),
        grow(sample, middle, to, depth + 1));
  }

  /** Tries features in a random order, and goes past their share until one of them splits. */
  private boolean findSplit(int[] sample, int from, int to) {
    double total = 0;
    boolean mixed = false;
    for (int i = from; i < to; i++) {
      total += targets[sample[i]];
      mixed |= targets[sample[i]] != targets[sample[from]];
    }
    bestGain = NO_GAIN;
    for (int i = 0; mixed && i < features.length && (i < tried || bestGain == NO_GAIN); i++) {
      ArrayUtils.swap(features, i, random.nextInt(i, features.length));
      tally(ranks[features[i]], sample, from, to);
      tryThresholds(features[i], to - from, total);
    }
    return bestGain > NO_GAIN;
  }

  private void tally(byte[] column, int[] sample, int from, int to) {
    for (int i = from; i < to; i++) {
      int rank = Byte.toUnsignedInt(column[sample[i]]);
      sums[rank] += targets[sample[i]];
      counts[rank]++;
      used[rank / Long.SIZE] |= 1L << rank;
    }
  }

  private void tryThresholds(int feature, int size, double total) {
    double mean = total / size;
    double excess = 0;
    int below = 0;
    int last = 0;
    for (int word = 0; word < used.length; word++) {
      for (long bits = used[word]; bits != 0; bits &= bits - 1) {
        int rank = word * Long.SIZE + Long.numberOfTrailingZeros(bits);
        double pairs = (double) below * (size - below);
        if (excess * excess * size > bestGain * pairs
            && Math.min(below, size - below) >= shape.leafSize) {
          bestGain = excess * excess * size / pairs;
          bestFeature = feature;
          bestThreshold = (last + rank) / 2;
        }
        excess += sums[rank] - mean * counts[rank];
        below += counts[rank];
        sums[rank] = 0;
        counts[rank] = 0;
        last = rank;
      }
      used[word] = 0;
    }
  }
}
