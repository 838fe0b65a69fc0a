package org.methylstream.encoding.tile;

/** The plain twin of {@link VectorTrackKernels}. */
final class ScalarTrackKernels implements TrackKernels {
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

  static void tallyEach(byte[] data, int from, int step, int count, int[] rows, int lanes) {
    for (int j = 0; j < count; j++) {
      int tokens = from + j * step;
      for (int i = 0; i < lanes; i++) {
        data[rows[Byte.toUnsignedInt(data[tokens + i])] + i]++;
      }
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
