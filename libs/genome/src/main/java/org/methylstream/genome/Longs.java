package org.methylstream.genome;

import java.util.Arrays;

/** Numbers gathered to be sorted. Millions of small records are packed into one long each. */
public final class Longs {
  private long[] values = new long[2];
  private int size;

  public void add(long value) {
    if (size == values.length) {
      values = Arrays.copyOf(values, size + size / 2 + 2);
    }
    values[size++] = value;
  }

  public int size() {
    return size;
  }

  public long[] sorted() {
    long[] sorted = Arrays.copyOf(values, size);
    Arrays.sort(sorted);
    return sorted;
  }
}
