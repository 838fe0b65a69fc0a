package org.methylstream.learning.learner;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import org.methylstream.model.format.Form;

/**
 * Boosted oblivious trees, the shape that CatBoost grows, for which the JVM has no trainer. A level
 * takes the best of some random splits by Newton's gain. It has none of CatBoost's ordered
 * boosting.
 *
 * <p>A site's gradient and curvature are whole numbers in the high and the low half of one long, so
 * that one addition sums both.
 */
record ObliviousTrees(int trees, int depth, double rate, double l2, int candidates)
    implements Learner {
  ObliviousTrees(Settings settings) {
    this(
        settings.trees(500),
        settings.whole("depth", 6, 1, 12),
        settings.rate(0.05),
        settings.l2(3),
        settings.whole("candidates", 32, 1, 100_000));
  }

  @Override
  public Form fit(Examples examples, long seed) {
    Candidates splits = new Candidates(examples);
    SplittableRandom random = new SplittableRandom(seed);
    double[] odds = new double[examples.size()];
    Arrays.fill(odds, StrictMath.exp(examples.priorLogOdds()));
    List<FittedTree> fitted = new ArrayList<>();
    for (int tree = 0; tree < trees && !splits.isEmpty(); tree++) {
      fitted.add(grow(examples, splits, random, odds));
    }
    return FittedTree.sum(fitted, 1, Byte.MAX_VALUE).setBias(examples.priorLogOdds()).build();
  }

  /** Grows one tree, and multiplies each site's odds by its leaf's. */
  private FittedTree grow(
      Examples examples, Candidates splits, SplittableRandom random, double[] odds) {
    double one = (double) Integer.MAX_VALUE / odds.length;
    long[] slopes = slopes(examples.labels(), odds, one);
    int[] leafOfSite = new int[odds.length];
    long[] totals = {Arrays.stream(slopes).sum()};
    FittedTree tree =
        new FittedTree(new ArrayList<>(), new ArrayList<>(), List.of(), new ArrayList<>());
    for (int level = 0; level < depth; level++) {
      Candidates.Split best = best(splits, random, slopes, leafOfSite, totals, l2 * one);
      tree.features().add(best.feature());
      tree.thresholds().add(best.threshold());
      totals = descend(best, slopes, leafOfSite, 2 * totals.length);
    }
    double[] factors = new double[totals.length];
    for (int leaf = 0; leaf < totals.length; leaf++) {
      double value = rate * (totals[leaf] >> 32) / ((int) totals[leaf] + l2 * one);
      tree.leaves().add(value);
      factors[leaf] = StrictMath.exp(value);
    }
    for (int site = 0; site < odds.length; site++) {
      odds[site] *= factors[leafOfSite[site]];
    }
    return tree;
  }

  private static long[] slopes(boolean[] labels, double[] odds, double one) {
    long[] slopes = new long[odds.length];
    for (int site = 0; site < slopes.length; site++) {
      double chance = 1 - 1 / (1 + odds[site]);
      slopes[site] =
          ((long) (((labels[site] ? 1 : 0) - chance) * one) << 32)
              + (long) (chance * (1 - chance) * one);
    }
    return slopes;
  }

  private Candidates.Split best(
      Candidates splits,
      SplittableRandom random,
      long[] slopes,
      int[] leafOfSite,
      long[] totals,
      double ridge) {
    long[] side = new long[totals.length];
    Candidates.Split best = null;
    double bestGain = -1;
    for (int i = 0; i < candidates; i++) {
      Candidates.Split split = splits.draw(random);
      sum(split, slopes, leafOfSite, side);
      double gain = 0;
      for (int leaf = 0; leaf < totals.length; leaf++) {
        gain += gain(side[leaf], ridge) + gain(totals[leaf] - side[leaf], ridge);
      }
      if (gain > bestGain) {
        best = split;
        bestGain = gain;
      }
    }
    return requireNonNull(best);
  }

  private static void sum(Candidates.Split split, long[] slopes, int[] leafOfSite, long[] side) {
    Arrays.fill(side, 0);
    int[] sites = split.sites();
    for (int i = split.from(), to = split.to(); i < to; i++) {
      side[leafOfSite[sites[i]]] += slopes[sites[i]];
    }
  }

  private static double gain(long slope, double ridge) {
    double gradient = (int) (slope >> 32);
    return gradient * gradient / ((int) slope + ridge);
  }

  private static long[] descend(
      Candidates.Split split, long[] slopes, int[] leafOfSite, int leaves) {
    long[] totals = new long[leaves];
    byte[] ranks = split.ranks();
    for (int site = 0; site < ranks.length; site++) {
      leafOfSite[site] =
          2 * leafOfSite[site] + ((split.threshold() - Byte.toUnsignedInt(ranks[site])) >>> 31);
      totals[leafOfSite[site]] += slopes[site];
    }
    return totals;
  }
}
