package org.methylstream.model.kernel;

import static org.methylstream.model.kernel.Shapes.require;

import java.util.Arrays;
import org.methylstream.model.format.Neighbours;

/** The share of positives among the nearest references. Of two equally near, the earlier counts. */
final class NeighbourVote {
  private static final int MOST_NEIGHBOURS = 1000;
  private static final int NONE = -1;

  private final Neighbours neighbours;
  private final int k;
  private final int[] referenceAt;

  /** {@code places} says where each of its references stands among those that are measured. */
  NeighbourVote(Neighbours neighbours, int[] places) {
    this.neighbours = neighbours;
    this.k = neighbours.getK();
    require(k > 0 && k <= Math.min(MOST_NEIGHBOURS, places.length), "the neighbours");
    int blocks = Arrays.stream(places).max().orElseThrow() / Distances.BLOCK + 1;
    referenceAt = new int[blocks * Distances.BLOCK];
    Arrays.fill(referenceAt, NONE);
    for (int reference = 0; reference < places.length; reference++) {
      referenceAt[places[reference]] = reference;
    }
  }

  DistanceScorer.Reading reading(int sites, FloatKernels kernels) {
    float[][] nearest = new float[sites][k];
    int[][] references = new int[sites][k];
    for (float[] ofSite : nearest) {
      Arrays.fill(ofSite, Float.POSITIVE_INFINITY);
    }
    return new DistanceScorer.Reading() {
      @Override
      public void read(int site, int first, float[] distances) {
        int from = kernels.firstWithin(distances, nearest[site][k - 1]);
        if (from < distances.length && first < referenceAt.length) {
          keepNearest(distances, from, first, nearest[site], references[site]);
        }
      }

      @Override
      public double output(int site) {
        int positives = 0;
        for (int reference : references[site]) {
          positives += neighbours.getLabels(reference) ? 1 : 0;
        }
        return (double) positives / k;
      }
    };
  }

  private void keepNearest(
      float[] distances, int from, int first, float[] nearest, int[] references) {
    for (int i = from; i < distances.length; i++) {
      if (distances[i] <= nearest[k - 1] && referenceAt[first + i] != NONE) {
        insert(distances[i], referenceAt[first + i], nearest, references);
      }
    }
  }

  private void insert(float distance, int reference, float[] nearest, int[] references) {
    for (int place = k - 1;
        place >= 0
            && (distance < nearest[place]
                || (distance == nearest[place] && reference < references[place]));
        place--) {
      if (place < k - 1) {
        nearest[place + 1] = nearest[place];
        references[place + 1] = references[place];
      }
      nearest[place] = distance;
      references[place] = reference;
    }
  }
}
