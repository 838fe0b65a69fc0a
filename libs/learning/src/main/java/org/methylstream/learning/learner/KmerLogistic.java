package org.methylstream.learning.learner;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.methylstream.encoding.Windows;
import org.methylstream.model.format.Form;
import org.methylstream.model.format.KmerSums;
import org.methylstream.model.kernel.KmerScorer;
import org.methylstream.model.kernel.LogOdds;
import org.methylstream.sequence.InputException;
import smile.math.BFGS;
import smile.util.function.DifferentiableMultivariateFunction;

/**
 * Logistic regression on the counts of all k-mers from {@code shortest} to {@code longest}, and on
 * each k-mer up to {@code placed} at each position. That is up to 100,000 sparse features, which
 * Smile's L-BFGS fits through the k-mers' indices.
 */
record KmerLogistic(
    int shortest, int longest, int placed, double l2, double placedL2, int iterations)
    implements Learner.OfBases {
  /** The largest weight becomes this, so that no window's sum overflows. */
  private static final int LARGEST = 4095;

  KmerLogistic(Settings settings) {
    this(
        settings.whole("shortest", 1, 1, Windows.LONGEST_KMER),
        settings.whole("longest", 6, 1, Windows.LONGEST_KMER),
        settings.whole("placed", 0, 0, 4),
        settings.l2(100),
        settings.number("placed-l2", 100, 1e-6, 1e6),
        settings.whole("iterations", 60, 1, 100_000));
    if (shortest > longest) {
      throw new InputException("kmer-logistic needs shortest to be at most longest");
    }
  }

  @Override
  public Form fit(Examples examples, long seed) {
    int counted = KmerScorer.upTo(longest);
    int bias = counted + examples.inputs().windows().length() * KmerScorer.upTo(placed);
    double[] weights = new double[bias + 1];
    BFGS.minimize(
        new Loss(this, indices(examples.inputs().windows()), examples.classes()),
        5,
        weights,
        1e-5,
        iterations);
    double unit = Arrays.stream(weights, 0, bias).map(Math::abs).reduce(1e-9, Math::max) / LARGEST;
    List<Integer> rounded =
        Arrays.stream(weights).mapToObj(weight -> (int) Math.rint(weight / unit)).toList();
    return Form.newBuilder()
        .setBias(weights[bias])
        .setKmerSums(
            KmerSums.newBuilder()
                .setUnit(unit)
                .setLongestCounted(longest)
                .addAllCounted(rounded.subList(0, counted))
                .setLongestPlaced(placed)
                .addAllPlaced(rounded.subList(counted, bias)))
        .build();
  }

  /** Each window's weights, in the order of {@link KmerSums}, with repeats. */
  private int[][] indices(Windows windows) {
    char[] kmers = windows.kmers();
    int[][] indices = new int[windows.size()][];
    for (int site = 0; site < indices.length; site++) {
      IntStream.Builder own = IntStream.builder();
      for (int end = 0; end < windows.length(); end++) {
        for (int k = 1; k <= Math.min(end + 1, Math.max(longest, placed)); k++) {
          int index =
              KmerScorer.upTo(k - 1) + (kmers[windows.starts()[site] + end] & ((1 << (2 * k)) - 1));
          if (k >= shortest && k <= longest) {
            own.add(index);
          }
          if (k <= placed) {
            own.add(KmerScorer.upTo(longest) + end * KmerScorer.upTo(placed) + index);
          }
        }
      }
      indices[site] = own.build().toArray();
    }
    return indices;
  }

  private record Loss(KmerLogistic settings, int[][] indices, int[] labels)
      implements DifferentiableMultivariateFunction {
    @Override
    public double f(double[] weights) {
      return g(weights, new double[weights.length]);
    }

    @Override
    public double g(double[] weights, double[] gradients) {
      int bias = weights.length - 1;
      int counted = KmerScorer.upTo(settings.longest);
      double loss = 0;
      for (int i = 0; i < bias; i++) {
        gradients[i] = (i < counted ? settings.l2 : settings.placedL2) * weights[i];
        loss += gradients[i] * weights[i] / 2;
      }
      gradients[bias] = 0;
      for (int site = 0; site < indices.length; site++) {
        double logOdds = weights[bias];
        for (int index : indices[site]) {
          logOdds += weights[index];
        }
        loss +=
            Math.max(0, logOdds)
                + StrictMath.log1p(StrictMath.exp(-Math.abs(logOdds)))
                - labels[site] * logOdds;
        double error = LogOdds.logistic(logOdds) - labels[site];
        for (int index : indices[site]) {
          gradients[index] += error;
        }
        gradients[bias] += error;
      }
      return loss;
    }
  }
}
