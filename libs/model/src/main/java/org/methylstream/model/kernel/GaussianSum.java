package org.methylstream.model.kernel;

import java.util.Arrays;
import org.methylstream.model.format.SupportVectors;

/**
 * A weighted sum of Gaussian kernels of the first references, kept as 16 partial sums whatever the
 * vector width.
 */
final class GaussianSum {
  private static final int PARTS = 16;

  private final int count;
  private final float gamma;
  private final float[] weights;
  private final Choice fold = new Choice(Distances.BLOCK / PARTS);

  GaussianSum(SupportVectors vectors) {
    count = vectors.getWeightsCount();
    gamma = vectors.getGamma();
    weights = Arrays.copyOf(Shapes.floats(vectors.getWeightsList()), count + Distances.BLOCK);
    for (int start = 0; start < Distances.BLOCK; start += PARTS) {
      fold.add(start, 1);
    }
  }

  DistanceScorer.Reading reading(int sites, FloatKernels kernels) {
    float[] parts = new float[sites * PARTS];
    float[] terms = new float[Distances.BLOCK];
    return new DistanceScorer.Reading() {
      @Override
      public void read(int site, int first, float[] distances) {
        if (first < count) {
          System.arraycopy(distances, 0, terms, 0, terms.length);
          kernels.gaussians(terms, gamma, weights, first);
          kernels.addRows(terms, fold, parts, site * PARTS, PARTS);
        }
      }

      @Override
      public double output(int site) {
        double sum = 0;
        for (int part = 0; part < PARTS; part++) {
          sum += parts[site * PARTS + part];
        }
        return sum;
      }
    };
  }
}
