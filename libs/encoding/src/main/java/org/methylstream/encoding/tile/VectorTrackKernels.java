package org.methylstream.encoding.tile;

import jdk.incubator.vector.ByteVector;
import jdk.incubator.vector.VectorSpecies;

/**
 * One site to a byte lane. No vector crosses a method boundary, because a call that the compiler
 * does not inline would put it on the heap.
 */
final class VectorTrackKernels implements TrackKernels {
  private static final VectorSpecies<Byte> BYTES = ByteVector.SPECIES_PREFERRED;
  private static final int WIDTH = BYTES.length();

  @Override
  public void tokens(byte[] data, int from, int step, int count, int to, int lanes) {
    for (int i = 0; i < lanes; i += WIDTH) {
      ByteVector token = ByteVector.zero(BYTES);
      for (int j = 0; j < count; j++) {
        token = token.add(token);
        token = token.add(token).add(ByteVector.fromArray(BYTES, data, from + i + j * step));
      }
      token.intoArray(data, to + i);
    }
  }

  @Override
  public void count(byte[] data, int from, int step, int count, byte token, int to, int lanes) {
    ByteVector wanted = ByteVector.broadcast(BYTES, token);
    ByteVector one = ByteVector.broadcast(BYTES, (byte) 1);
    for (int i = 0; i < lanes; i += WIDTH) {
      ByteVector found = ByteVector.zero(BYTES);
      for (int j = 0; j < count; j++) {
        found = found.add(one, ByteVector.fromArray(BYTES, data, from + i + j * step).eq(wanted));
      }
      found.intoArray(data, to + i);
    }
  }

  @Override
  public void matches(byte[] data, int from, int step, int count, int to, int lanes) {
    for (int i = 0; i < lanes; i += WIDTH) {
      ByteVector last = ByteVector.fromArray(BYTES, data, from + i + (count - 1) * step);
      ByteVector found = ByteVector.zero(BYTES);
      for (int j = 0; j < count; j++) {
        found =
            found.add((byte) 1, ByteVector.fromArray(BYTES, data, from + i + j * step).eq(last));
      }
      found.intoArray(data, to + i);
    }
  }

  /** A shuffle looks up as many weights as a vector has lanes, so a longer table takes several. */
  @Override
  public void sum(
      byte[] data, int from, int step, int count, byte[] weights, int tokens, int to, int lanes) {
    for (int i = 0; i < lanes; i += WIDTH) {
      ByteVector sum = ByteVector.zero(BYTES);
      for (int part = 0; part < tokens; part += WIDTH) {
        ByteVector table = ByteVector.fromArray(BYTES, weights, part);
        for (int j = 0; j < count; j++) {
          ByteVector token = ByteVector.fromArray(BYTES, data, from + i + j * step);
          sum = sum.add(token.selectFrom(table), token.and((byte) -WIDTH).eq((byte) part));
        }
      }
      sum.intoArray(data, to + i);
    }
  }
}
