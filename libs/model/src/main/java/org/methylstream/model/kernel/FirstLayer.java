package org.methylstream.model.kernel;

import org.methylstream.encoding.tile.Tile;

/**
 * The first dense layer of a network, with all that comes before it folded into a table of rows.
 */
interface FirstLayer {

  /** Each site's outputs, one site after another, before the rectifier. */
  float[] apply(Tile tile, FloatKernels kernels);
}
