package org.methylstream.genes.matrix;

import java.util.Arrays;
import java.util.function.IntUnaryOperator;

/** Numbered items, sorted into numbered groups without changing their order within each. */
public record Grouping(int[] starts, int[] items) {
  public static Grouping of(int items, int groups, IntUnaryOperator groupOf) {
    int[] starts = new int[groups + 1];
    for (int item = 0; item < items; item++) {
      starts[groupOf.applyAsInt(item) + 1]++;
    }
    Arrays.parallelPrefix(starts, Integer::sum);
    int[] next = starts.clone();
    int[] sorted = new int[items];
    for (int item = 0; item < items; item++) {
      sorted[next[groupOf.applyAsInt(item)]++] = item;
    }
    return new Grouping(starts, sorted);
  }

  public int from(int group) {
    return starts[group];
  }

  public int to(int group) {
    return starts[group + 1];
  }
}
