package org.methylstream.model.kernel;

import org.methylstream.encoding.tile.Tile;

/** One form, compiled against a tile plan. It is safe to share between threads. */
interface Scorer {
  /** Adds the form's output for each site of the tile to {@code sums}. */
  void add(Tile tile, double[] sums);
}
