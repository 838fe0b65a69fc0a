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

  GaussianSum(SupportVectors vectors) {
    count = vectors.getWeightsCount();
    gamma = vectors.getGamma();
    weights = Arrays.copyOf(Shapes.floats(vectors.getWeightsList()), count + Distances.BLOCK);
  }

  DistanceScorer.Reading reading(int sites, FloatKernels kernels) {
    float[][] parts = new float[sites][PARTS];
    return new DistanceScorer.Reading() {
      @Override
      public void read(int site, int first, float[] distances) {
        if (first < count) {
          kernels.addGaussians(distances, gamma, weights, first, parts[site]);
        }
      }

      @Override
      public double output(int site) {
        double sum = 0;
        for (float part : parts[site]) {
          sum += part;
        }
        return sum;
      }
    };
  }
}
