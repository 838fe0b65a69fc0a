package org.methylstream.model.kernel;

import org.methylstream.encoding.tile.Tile;

/** One form or a few, compiled against a tile plan. It is safe to share between threads. */
interface Scorer {
  /** Adds each form's output for each of the tile's sites to its {@link Tile#LANES} sums. */
  void add(Tile tile, double[] sums);
}
