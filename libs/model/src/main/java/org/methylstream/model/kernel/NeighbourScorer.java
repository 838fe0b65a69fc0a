package org.methylstream.model.kernel;

import static org.methylstream.model.kernel.Shapes.require;

import java.util.Arrays;
import java.util.List;
import org.methylstream.encoding.Feature;
import org.methylstream.encoding.tile.Tile;
import org.methylstream.encoding.tile.TilePlan;
import org.methylstream.model.format.Neighbours;

/** The share of positives among the nearest references. Of two equally near, the earlier counts. */
final class NeighbourScorer implements Scorer {
  private static final int MOST_NEIGHBOURS = 1000;

  private final Neighbours neighbours;
  private final Distances distances;
  private final int k;

  NeighbourScorer(Neighbours neighbours, List<Feature> features, TilePlan.Builder columns) {
    this.neighbours = neighbours;
    this.distances =
        new Distances(features, neighbours.getReferences(), neighbours.getLabelsCount(), columns);
    this.k = neighbours.getK();
    require(k > 0 && k <= Math.min(MOST_NEIGHBOURS, neighbours.getLabelsCount()), "the neighbours");
  }

  @Override
  public void add(Tile tile, double[] sums) {
    float[][] nearest = new float[tile.sites()][k];
    boolean[][] labels = new boolean[tile.sites()][k];
    for (float[] ofSite : nearest) {
      Arrays.fill(ofSite, Float.POSITIVE_INFINITY);
    }
    distances.forEach(
        tile,
        FloatKernels.forSites(tile.sites()),
        (site, first, block) -> keepNearest(block, first, nearest[site], labels[site]));
    for (int site = 0; site < tile.sites(); site++) {
      int positives = 0;
      for (boolean label : labels[site]) {
        positives += label ? 1 : 0;
      }
      sums[site] += (double) positives / k;
    }
  }

  private void keepNearest(float[] block, int first, float[] nearest, boolean[] labels) {
    int count = Math.min(block.length, neighbours.getLabelsCount() - first);
    for (int i = nextBelow(block, 0, count, nearest[k - 1]);
        i < count;
        i = nextBelow(block, i + 1, count, nearest[k - 1])) {
      int place = k - 1;
      for (; place > 0 && nearest[place - 1] > block[i]; place--) {
        nearest[place] = nearest[place - 1];
        labels[place] = labels[place - 1];
      }
      nearest[place] = block[i];
      labels[place] = neighbours.getLabels(first + i);
    }
  }

  private static int nextBelow(float[] block, int from, int to, float limit) {
    for (int i = from; i < to; i++) {
      if (block[i] < limit) {
        return i;
      }
    }
    return to;
  }
}
