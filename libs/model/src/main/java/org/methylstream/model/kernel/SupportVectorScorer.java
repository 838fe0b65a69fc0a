package org.methylstream.model.kernel;

import java.util.Arrays;
import java.util.List;
import org.methylstream.encoding.Feature;
import org.methylstream.encoding.tile.Tile;
import org.methylstream.encoding.tile.TilePlan;
import org.methylstream.model.format.SupportVectors;

/** A weighted sum of Gaussian kernels, kept as 16 partial sums whatever the vector width. */
final class SupportVectorScorer implements Scorer {
  private static final int PARTS = 16;

  private final Distances distances;
  private final float gamma;
  private final float[] weights;
  private final Choice fold = new Choice(Distances.BLOCK / PARTS);

  SupportVectorScorer(SupportVectors vectors, List<Feature> features, TilePlan.Builder columns) {
    int count = vectors.getWeightsCount();
    distances = new Distances(features, vectors.getReferences(), count, columns);
    gamma = vectors.getGamma();
    weights = Arrays.copyOf(Shapes.floats(vectors.getWeightsList()), count + Distances.BLOCK);
    for (int start = 0; start < Distances.BLOCK; start += PARTS) {
      fold.add(start, 1);
    }
  }

  @Override
  public void add(Tile tile, double[] sums) {
    FloatKernels kernels = FloatKernels.forSites(tile.sites());
    float[] parts = new float[tile.sites() * PARTS];
    distances.forEach(
        tile,
        kernels,
        (site, first, block) -> {
          kernels.gaussians(block, gamma, weights, first);
          kernels.addRows(block, fold, parts, site * PARTS, PARTS);
        });
    for (int part = 0; part < parts.length; part++) {
      sums[part / PARTS] += parts[part];
    }
  }
}
