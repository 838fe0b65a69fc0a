package org.methylstream.learning.learner;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.apache.commons.lang3.ArrayUtils;
import org.methylstream.model.kernel.LogOdds;

/** Friedman's gradient boosting, with scikit-learn's settings, for small sets. */
record CartBoosting(int trees, double rate, double sampleShare, Cart.Shape shape)
    implements Learner.WithGains, Learner.OfFew {
  /** A leaf's Newton step has no bound where its examples are all but certain. */
  private static final double LONGEST_STEP = 8;

  CartBoosting(Settings settings) {
    this(
        settings.trees(100),
        settings.rate(0.1),
        settings.share("sample-share", 1),
        Cart.Shape.of(settings, 3, 1));
  }

  @Override
  public Fit fitWithGains(Examples examples, long seed) {
    SplittableRandom random = new SplittableRandom(seed);
    int size = examples.size();
    double[] logOdds = new double[size];
    Arrays.fill(logOdds, examples.priorLogOdds());
    double[] residuals = new double[size];
    Cart cart =
        new Cart(
            examples,
            shape,
            residuals,
            (sample, from, to) -> step(residuals, sample, from, to),
            random);
    int[] order = IntStream.range(0, size).toArray();
    int drawn = (int) Math.max(1, sampleShare * size);
    List<FittedTree> fitted = new ArrayList<>();
    while (fitted.size() < trees) {
      Arrays.setAll(residuals, i -> examples.label(i) - LogOdds.logistic(logOdds[i]));
      for (int i = 0; i < drawn; i++) {
        ArrayUtils.swap(order, i, random.nextInt(i, size));
      }
      Branch tree = cart.grow(Arrays.copyOf(order, drawn));
      Arrays.setAll(logOdds, i -> logOdds[i] + rate * cart.predict(tree, i));
      fitted.add(FittedTree.of(tree));
    }
    return new Fit(
        FittedTree.sum(fitted, rate).setBias(examples.priorLogOdds()).build(), cart.gains());
  }

  private static double step(double[] residuals, int[] sample, int from, int to) {
    double gradient = 0;
    double curvature = Double.MIN_NORMAL;
    for (int i = from; i < to; i++) {
      double residual = residuals[sample[i]];
      gradient += residual;
      curvature += Math.abs(residual) * (1 - Math.abs(residual));
    }
    return Math.clamp(gradient / curvature, -LONGEST_STEP, LONGEST_STEP);
  }
}
