package org.methylstream.model.kernel;

/** Some rows of a table, each by where it starts, with a factor. */
public final class Choice {
  final int[] starts;
  final float[] factors;
  int count;

  public Choice(int capacity) {
    starts = new int[capacity];
    factors = new float[capacity];
  }

  public int count() {
    return count;
  }

  public int start(int row) {
    return starts[row];
  }

  public float factor(int row) {
    return factors[row];
  }

  public Choice clear() {
    count = 0;
    return this;
  }

  /** Adds a row, unless its factor is zero. */
  public void add(int start, float factor) {
    starts[count] = start;
    factors[count] = factor;
    // Branch-free, because whether a rectifier or a count is zero cannot be predicted.
    int magnitude = Float.floatToRawIntBits(factor) & Integer.MAX_VALUE;
    count += -magnitude >>> 31;
  }
}
