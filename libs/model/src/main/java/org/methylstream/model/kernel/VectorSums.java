package org.methylstream.model.kernel;

import static org.methylstream.encoding.tile.Species.BYTES;
import static org.methylstream.encoding.tile.Species.SHORTS;

import java.util.Arrays;
import jdk.incubator.vector.ByteVector;
import jdk.incubator.vector.ShortVector;
import jdk.incubator.vector.VectorOperators;

/**
 * Sums unsigned bytes lane by lane, without widening them. Each two lanes are added as one 16-bit
 * number, and the odd lane also alone, from which the even lane's sum follows. That holds for 256
 * additions, after which the sums move to whole numbers.
 */
final class VectorSums {
  private static final int WIDTH = BYTES.length();
  private static final int MOST_PENDING = 256;

  private final short[] pairs;
  private final short[] odd;
  private final int shift;
  private final int[] sums;
  private int pending;

  /** The sums go to {@code sums}, shifted left. */
  VectorSums(int lanes, int shift, int[] sums) {
    this.pairs = new short[lanes / 2];
    this.odd = new short[lanes / 2];
    this.shift = shift;
    this.sums = sums;
  }

  /** One vector, or a whole number of pairs of them. */
  static int tableLength(int entries) {
    return entries <= WIDTH ? WIDTH : Math.ceilDiv(entries, 2 * WIDTH) * 2 * WIDTH;
  }

  /** Adds each lane's entry of a table, whose length is a {@link #tableLength}. */
  void add(byte[] table, byte[] indices) {
    if (table.length == WIDTH) {
      addWhole(table, indices, pairs, odd);
    } else {
      for (int first = 0; first < table.length; first += 2 * WIDTH) {
        addPart(table, first, indices, pairs, odd);
      }
    }
    if (++pending == MOST_PENDING) {
      flush();
    }
  }

  void flush() {
    for (int pair = 0; pair < pairs.length; pair++) {
      sums[2 * pair] += ((pairs[pair] - (odd[pair] << 8)) & 0xFFFF) << shift;
      sums[2 * pair + 1] += Short.toUnsignedInt(odd[pair]) << shift;
    }
    Arrays.fill(pairs, (short) 0);
    Arrays.fill(odd, (short) 0);
    pending = 0;
  }

  private static void addWhole(byte[] table, byte[] indices, short[] pairs, short[] odd) {
    ByteVector entries = ByteVector.fromArray(BYTES, table, 0);
    for (int i = 0; i < pairs.length; i += WIDTH / 2) {
      ShortVector found =
          ByteVector.fromArray(BYTES, indices, 2 * i).selectFrom(entries).reinterpretAsShorts();
      ShortVector.fromArray(SHORTS, pairs, i).add(found).intoArray(pairs, i);
      ShortVector.fromArray(SHORTS, odd, i)
          .add(found.lanewise(VectorOperators.LSHR, 8))
          .intoArray(odd, i);
    }
  }

  /** Two vectors of the table. Lanes whose index lies in another part add nothing. */
  private static void addPart(byte[] table, int first, byte[] indices, short[] pairs, short[] odd) {
    ByteVector lower = ByteVector.fromArray(BYTES, table, first);
    ByteVector upper = ByteVector.fromArray(BYTES, table, first + WIDTH);
    for (int i = 0; i < pairs.length; i += WIDTH / 2) {
      ByteVector index = ByteVector.fromArray(BYTES, indices, 2 * i);
      ByteVector part = index.and((byte) -WIDTH);
      ShortVector found =
          index
              .selectFrom(lower)
              .and(part.eq((byte) first).toVector())
              .or(index.selectFrom(upper).and(part.eq((byte) (first + WIDTH)).toVector()))
              .reinterpretAsShorts();
      ShortVector.fromArray(SHORTS, pairs, i).add(found).intoArray(pairs, i);
      ShortVector.fromArray(SHORTS, odd, i)
          .add(found.lanewise(VectorOperators.LSHR, 8))
          .intoArray(odd, i);
    }
  }
}
