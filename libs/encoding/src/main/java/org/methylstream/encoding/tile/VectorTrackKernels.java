package org.methylstream.encoding.tile;

import static org.methylstream.encoding.tile.Species.BYTES;

import java.util.Arrays;
import jdk.incubator.vector.ByteVector;

/**
 * One site to a byte lane. No vector crosses a method boundary, because a call that the compiler
 * does not inline would put it on the heap.
 */
final class VectorTrackKernels implements TrackKernels {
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

  /** A lane that compares true is -1. */
  @Override
  public void count(byte[] data, int from, int step, int count, byte token, int to, int lanes) {
    ByteVector wanted = ByteVector.broadcast(BYTES, token);
    for (int i = 0; i < lanes; i += WIDTH) {
      ByteVector found = ByteVector.zero(BYTES);
      for (int j = 0; j < count; j++) {
        found =
            found.sub(ByteVector.fromArray(BYTES, data, from + i + j * step).eq(wanted).toVector());
      }
      found.intoArray(data, to + i);
    }
  }

  /** Where windows slide, a token counts for a run of lanes, which a vector of ones adds to. */
  @Override
  public void tally(byte[] data, int from, int step, int count, int[] rows, int lanes) {
    if (step != 1) {
      ScalarTrackKernels.tallyEach(data, from, step, count, rows, lanes);
      return;
    }
    for (int done = 0; done < count; done += WIDTH) {
      byte[] run = new byte[WIDTH];
      Arrays.fill(run, 0, Math.min(WIDTH, count - done), (byte) 1);
      addRuns(data, from, lanes + count - 1, rows, done + 1 - count, run);
    }
  }

  private static void addRuns(
      byte[] data, int from, int positions, int[] rows, int shift, byte[] run) {
    ByteVector ones = ByteVector.fromArray(BYTES, run, 0);
    for (int position = 0; position < positions; position++) {
      int to = rows[Byte.toUnsignedInt(data[from + position])] + position + shift;
      ByteVector.fromArray(BYTES, data, to).add(ones).intoArray(data, to);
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
