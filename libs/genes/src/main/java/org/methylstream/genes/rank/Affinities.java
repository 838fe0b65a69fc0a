package org.methylstream.genes.rank;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.methylstream.encoding.Column;
import org.methylstream.encoding.Feature;
import org.methylstream.genes.matrix.GeneMatrix;
import org.methylstream.genes.matrix.Moments;

/**
 * Two predictors for each source: how much a gene's features there are those of the known genes,
 * and how many it has. A feature's weight is the known genes' excess over the genome, relative to
 * its variance, on a log scale. A gene's affinity is the weighted sum of its values over their
 * length.
 *
 * <p>This pools the rare features, such as a shared complex, that a filter drops and that a learner
 * cannot weigh from some 150 genes. A known gene's own affinity is worked out from the other known
 * genes alone, so it looks to the learners as a held-out one will.
 */
final class Affinities implements Predictors {
  /** Added to a feature's variance, so that one of a few genes does not count as certain. */
  private static final double VARIANCE_FLOOR = 0.01;

  /** How many of the other genes set each predictor's scale. */
  private static final int SAMPLE = 2000;

  private static final int TOP = Column.MAX_LEVELS - 1;
  private static final int ZERO = 80;
  private static final int ONE = 80;

  /** An affinity of the genome's usual size, to be on the scale of the counts. */
  private static final double STRETCH = 0.3;

  private final GeneMatrix matrix;
  private final int sources;
  private final int[] known;
  private final float[] weights;
  private final double[] usualAffinity;
  private final double[] largestCount;
  private final List<Feature> features;
  private final Map<Integer, byte[]> levelsOfKnown = new HashMap<>();

  /** A gene's affinity and its count of values, source by source. */
  private record Profile(double[] affinities, int[] counts) {}

  Affinities(GeneMatrix matrix, Training training) {
    this.matrix = matrix;
    sources = matrix.sources().size();
    known = training.known();
    Moments ofKnown = Moments.of(matrix, known);
    weights = new float[matrix.width()];
    for (int feature = 0; feature < weights.length; feature++) {
      weights[feature] = (float) weight(feature, ofKnown.mean(feature));
    }
    List<Profile> sample =
        training.sets().stream()
            .flatMapToInt(Arrays::stream)
            .limit(SAMPLE)
            .mapToObj(this::profile)
            .toList();
    usualAffinity = new double[sources];
    largestCount = new double[sources];
    for (Profile profile : sample) {
      for (int source = 0; source < sources; source++) {
        usualAffinity[source] += profile.affinities[source] * profile.affinities[source];
        largestCount[source] = Math.max(largestCount[source], profile.counts[source]);
      }
    }
    Arrays.setAll(usualAffinity, source -> Math.sqrt(usualAffinity[source] / sample.size()) + 1e-9);
    features =
        IntStream.range(0, 2 * sources)
            .mapToObj(
                i -> i < sources ? Predictors.column(i, ZERO, ONE) : Predictors.column(i, 0, TOP))
            .toList();
    for (int gene : known) {
      levelsOfKnown.put(gene, levels(profile(gene, entry -> weightWithout(entry, ofKnown))));
    }
  }

  private double weight(int feature, double meanOfKnown) {
    Moments genome = matrix.moments();
    double excess =
        (meanOfKnown - genome.mean(feature)) / (genome.variance(feature) + VARIANCE_FLOOR);
    return Math.copySign(StrictMath.log1p(Math.abs(excess)), excess);
  }

  /** The weight of a known gene's entry, had that gene not been known. */
  private double weightWithout(int entry, Moments ofKnown) {
    int feature = matrix.featureAt(entry);
    double sum = ofKnown.sums()[feature] - matrix.levelAt(entry);
    return weight(feature, sum / GeneMatrix.ONE / (known.length - 1));
  }

  private Profile profile(int gene) {
    return profile(gene, entry -> weights[matrix.featureAt(entry)]);
  }

  private Profile profile(int gene, IntToDoubleFunction weightOfEntry) {
    double[] sums = new double[sources];
    double[] squares = new double[sources];
    int[] counts = new int[sources];
    for (int entry = matrix.from(gene); entry < matrix.to(gene); entry++) {
      int source = matrix.sourceOf(matrix.featureAt(entry));
      double value = matrix.valueAt(entry);
      sums[source] += value * weightOfEntry.applyAsDouble(entry);
      squares[source] += value * value;
      counts[source]++;
    }
    Arrays.setAll(sums, source -> sums[source] / Math.sqrt(squares[source] + 1));
    return new Profile(sums, counts);
  }

  private byte[] levels(Profile profile) {
    byte[] levels = new byte[2 * sources];
    for (int source = 0; source < sources; source++) {
      double affinity = asinh(profile.affinities[source] / usualAffinity[source]);
      double count =
          StrictMath.log1p(profile.counts[source])
              / StrictMath.log1p(Math.max(1, largestCount[source]));
      levels[source] = level(ZERO + ONE * STRETCH * affinity);
      levels[sources + source] = level(TOP * count);
    }
    return levels;
  }

  private static double asinh(double x) {
    return Math.copySign(StrictMath.log(Math.abs(x) + Math.sqrt(x * x + 1)), x);
  }

  private static byte level(double exact) {
    return (byte) Math.clamp(Math.round(exact), 0, TOP);
  }

  @Override
  public List<Feature> features() {
    return features;
  }

  @Override
  public byte[] levels(int gene) {
    byte[] levels = levelsOfKnown.get(gene);
    return levels != null ? levels : levels(profile(gene));
  }

  @Override
  public int source(int predictor) {
    return predictor % sources;
  }

  /** An affinity's amount goes to its positive terms, by their size. A count's goes to no one. */
  @Override
  public void attribute(int gene, double[] amounts, Shares shares) {
    double[] totals = new double[sources];
    for (int entry = matrix.from(gene); entry < matrix.to(gene); entry++) {
      totals[matrix.sourceOf(matrix.featureAt(entry))] += term(entry);
    }
    for (int entry = matrix.from(gene); entry < matrix.to(gene); entry++) {
      int feature = matrix.featureAt(entry);
      int source = matrix.sourceOf(feature);
      if (term(entry) > 0) {
        shares.add(feature, amounts[source] * term(entry) / totals[source]);
      }
    }
  }

  @Override
  public void attribute(double[] amounts, Shares shares) {
    for (int gene : known) {
      attribute(gene, amounts, (feature, amount) -> shares.add(feature, amount / known.length));
    }
  }

  private double term(int entry) {
    return Math.max(0, matrix.valueAt(entry) * weights[matrix.featureAt(entry)]);
  }
}
