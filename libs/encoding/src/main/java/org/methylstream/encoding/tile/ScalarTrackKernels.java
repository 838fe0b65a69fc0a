package org.methylstream.encoding.tile;

/** The plain twin of {@link VectorTrackKernels}. */
final class ScalarTrackKernels implements TrackKernels {
  private static final int CACHE_LINE = 64;

  @Override
  public void tokens(byte[] data, int from, int step, int count, int to, int lanes) {
    for (int i = 0; i < lanes; i++) {
      int token = 0;
      for (int j = 0; j < count; j++) {
        token = token * 4 + data[from + i + j * step];
      }
      data[to + i] = (byte) token;
    }
  }

  @Override
  public void count(byte[] data, int from, int step, int count, byte token, int to, int lanes) {
    for (int i = 0; i < lanes; i++) {
      data[to + i] = occurrences(data, from + i, step, count, token);
    }
  }

  @Override
  public void matches(byte[] data, int from, int step, int count, int to, int lanes) {
    for (int i = 0; i < lanes; i++) {
      data[to + i] = occurrences(data, from + i, step, count, data[from + i + (count - 1) * step]);
    }
  }

  @Override
  public void tally(byte[] data, int from, int step, int count, int[] rows, int lanes) {
    tallyEach(data, from, step, count, rows, lanes);
  }

  /** A cache line of lanes at a time, so that the rows' counts stay in the cache meanwhile. */
  static void tallyEach(byte[] data, int from, int step, int count, int[] rows, int lanes) {
    for (int first = 0; first < lanes; first += CACHE_LINE) {
      for (int j = 0; j < count; j++) {
        tallyLanes(data, from + j * step, rows, first, Math.min(lanes, first + CACHE_LINE));
      }
    }
  }

  private static void tallyLanes(byte[] data, int tokens, int[] rows, int first, int end) {
    for (int i = first; i < end; i++) {
      data[rows[Byte.toUnsignedInt(data[tokens + i])] + i]++;
    }
  }

  private static byte occurrences(byte[] data, int from, int step, int count, byte token) {
    int found = 0;
    for (int j = 0; j < count; j++) {
      found += data[from + j * step] == token ? 1 : 0;
    }
    return (byte) found;
  }

  @Override
  public void sum(
      byte[] data, int from, int step, int count, byte[] weights, int tokens, int to, int lanes) {
    for (int i = 0; i < lanes; i++) {
      int sum = 0;
      for (int j = 0; j < count; j++) {
        sum += weights[Byte.toUnsignedInt(data[from + i + j * step])];
      }
      data[to + i] = (byte) sum;
    }
  }
}
