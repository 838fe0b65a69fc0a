package org.methylstream.genes.rank;

import java.util.BitSet;
import org.methylstream.genes.matrix.GeneMatrix;
import org.methylstream.genes.matrix.Moments;
import org.methylstream.sequence.InputException;

/**
 * The paper's filters. A feature is kept if it passes both in at least one balanced training set.
 *
 * @param mostZeros the largest share of a set's genes that may lack it
 */
public record VarianceFilter(double mostZeros, double leastVariance) {
  public static final VarianceFilter PAPER = new VarianceFilter(0.7, 0.16);

  /** A share that equals its limit passes, however it is rounded. */
  private static final double SLACK = 1e-12;

  Predictors select(GeneMatrix matrix, Training training) {
    BitSet kept = new BitSet();
    for (int set = 0; set < training.sets().size(); set++) {
      Moments moments = Moments.of(matrix, training.genes(set));
      for (int feature = 0; feature < matrix.width(); feature++) {
        int count = moments.counts()[feature];
        if (count > 0
            && 1 - (double) count / moments.genes() <= mostZeros + SLACK
            && moments.variance(feature) >= leastVariance - SLACK) {
          kept.set(feature);
        }
      }
    }
    if (kept.isEmpty()) {
      throw new InputException(
          "no feature passes the filters; raise --max-zeros or lower --min-variance");
    }
    return new KeptFeatures(matrix, kept.stream().toArray());
  }
}
