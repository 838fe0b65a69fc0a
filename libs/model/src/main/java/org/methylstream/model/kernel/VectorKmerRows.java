package org.methylstream.model.kernel;

import jdk.incubator.vector.ShortVector;
import jdk.incubator.vector.VectorSpecies;
import org.methylstream.encoding.tile.Species;

/** Sums {@link KmerRows#LANES} columns of a window's rows, with the columns across the lanes. */
final class VectorKmerRows {
  private static final VectorSpecies<Short> SHORTS =
      Species.SHORTS.length() > KmerRows.LANES ? ShortVector.SPECIES_256 : Species.SHORTS;

  private VectorKmerRows() {}

  static void sum(
      short[] table,
      int column,
      int stride,
      int bits,
      char[] kmers,
      int end,
      int positions,
      short[] sums,
      int to) {
    int mask = (1 << bits) - 1;
    int block = stride << bits;
    for (int lane = 0; lane < KmerRows.LANES; lane += SHORTS.length()) {
      ShortVector sum = ShortVector.zero(SHORTS);
      for (int i = end, first = column + lane; i < end + positions; i++, first += block) {
        sum = sum.add(ShortVector.fromArray(SHORTS, table, first + (kmers[i] & mask) * stride));
      }
      sum.intoArray(sums, to + lane);
    }
  }
}
