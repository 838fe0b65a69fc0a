package org.methylstream.model.kernel;

import org.methylstream.encoding.tile.Vectors;

/**
 * The float arithmetic of networks and distances. Lanes are separate outputs, and nothing is summed
 * across lanes, so results do not depend on the vector width or on which twin runs.
 */
public interface FloatKernels {
  /** The exponential is {@code TAYLOR}'s polynomial of x / 2^SQUARINGS, squared so many times. */
  int SQUARINGS = 4;

  int TAYLOR = 7;

  static FloatKernels forSites(int sites) {
    return Vectors.suit(sites) ? new VectorFloatKernels() : new ScalarFloatKernels();
  }

  /** For measuring sites against so many references. */
  static FloatKernels forDistances(int sites, int references) {
    return Vectors.suit(sites, 1 + references / Distances.BLOCK)
        ? new VectorFloatKernels()
        : new ScalarFloatKernels();
  }

  /** Adds the chosen rows of {@code table}, in order, to {@code out[to..to + width)}. */
  void addRows(float[] table, Choice rows, float[] out, int to, int width);

  /**
   * Adds {@code weights * exp(-gamma * d)} of squared distances d to the sums, to about one part in
   * 100,000 of the weight. There are a multiple of 16 distances, and a power of two sums, at least
   * 16, which take them in turn.
   */
  void addGaussians(float[] distances, float gamma, float[] weights, int firstWeight, float[] sums);

  /** The first of the distances, a multiple of 16, that is at most the limit; else their number. */
  int firstWithin(float[] distances, float limit);
}
