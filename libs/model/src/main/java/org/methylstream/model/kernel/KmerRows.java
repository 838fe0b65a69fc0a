package org.methylstream.model.kernel;

import org.methylstream.encoding.tile.Tile;
import org.methylstream.encoding.tile.Vectors;

/**
 * A row of outputs for each position and k-mer, in 16 bits so that the table stays in the cache.
 * Each output has its own unit, chosen so that no window's sum overflows.
 */
final class KmerRows {
  /** Rows are filled up to a multiple of this, which is a whole number of vectors. */
  static final int LANES = 16;

  private final int length;
  private final int positions;
  private final float[] biases;
  private final float[] units;
  private final int stride;
  private final short[] table;

  KmerRows(int length, int positions, float[] biases, float[] rows) {
    this.length = length;
    this.positions = positions;
    this.biases = biases;
    int width = biases.length;
    units = new float[width];
    float[] largest = new float[positions * width];
    for (int i = 0; i < rows.length; i++) {
      int cell = ((i / width) >> (2 * length)) * width + i % width;
      largest[cell] = Math.max(largest[cell], Math.abs(rows[i]));
    }
    for (int i = 0; i < largest.length; i++) {
      units[i % width] += largest[i] / (Short.MAX_VALUE - positions);
    }
    stride = Math.ceilDiv(width, LANES) * LANES;
    table = new short[rows.length / width * stride];
    for (int i = 0; i < rows.length; i++) {
      table[i / width * stride + i % width] = (short) Math.round(rows[i] / units[i % width]);
    }
  }

  /** Each site's biases plus its rows, one site after another. */
  float[] sum(Tile tile) {
    boolean vectors = Vectors.suit(tile.sites());
    char[] kmers = tile.kmers();
    short[] sums = new short[tile.sites() * stride];
    for (int site = 0; site < tile.sites(); site++) {
      int end = tile.start(site) + length - 1;
      for (int column = 0; column < stride; column += LANES) {
        if (vectors) {
          VectorKmerRows.sum(
              table,
              column,
              stride,
              2 * length,
              kmers,
              end,
              positions,
              sums,
              site * stride + column);
        } else {
          sum(column, kmers, end, sums, site * stride + column);
        }
      }
    }
    float[] outputs = new float[tile.sites() * units.length];
    for (int site = 0; site < tile.sites(); site++) {
      for (int i = 0; i < units.length; i++) {
        outputs[site * units.length + i] = biases[i] + units[i] * sums[site * stride + i];
      }
    }
    return outputs;
  }

  private void sum(int column, char[] kmers, int end, short[] sums, int to) {
    for (int position = 0; position < positions; position++) {
      int row = (position << (2 * length)) + (kmers[end + position] & ((1 << (2 * length)) - 1));
      for (int i = 0; i < LANES; i++) {
        sums[to + i] += table[row * stride + column + i];
      }
    }
  }
}
