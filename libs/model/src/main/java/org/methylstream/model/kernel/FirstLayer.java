package org.methylstream.model.kernel;

import org.methylstream.encoding.tile.Tile;

/**
 * The first dense layer of a network, with all that comes before it folded into a table of rows.
 */
interface FirstLayer {
  /** The folded layer. It is worked out when first asked for. */
  Dense table();

  /** The most rows that a site chooses. */
  int capacity();

  void choose(Tile tile, int site, Choice choice);
}
