package org.methylstream.encoding.tile;

/**
 * The byte arithmetic that fills a tile. For each lane {@code i} below {@code lanes}, a kernel
 * reads the {@code count} bytes {@code data[from + i + j * step]} and writes {@code data[to + i]}.
 * It may go on to the end of a 64-byte vector.
 */
interface TrackKernels {

  static TrackKernels forSites(int sites) {
    return Vectors.suit(sites) ? new VectorTrackKernels() : new ScalarTrackKernels();
  }

  /** The bytes as the digits of a base-4 number. */
  void tokens(byte[] data, int from, int step, int count, int to, int lanes);

  /** How many of the bytes are {@code token}. */
  void count(byte[] data, int from, int step, int count, byte token, int to, int lanes);

  /**
   * {@link #count} for every token at once: adds to {@code data[rows[token] + i]}. A row must have
   * {@code count} bytes to spare before it, and {@code count + 64} after its lanes.
   */
  void tally(byte[] data, int from, int step, int count, int[] rows, int lanes);

  /** How many of the bytes equal the last of them. */
  void matches(byte[] data, int from, int step, int count, int to, int lanes);

  /** The sum of the bytes' weights. The bytes are below {@code tokens}; there are 256 weights. */
  void sum(
      byte[] data, int from, int step, int count, byte[] weights, int tokens, int to, int lanes);
}
