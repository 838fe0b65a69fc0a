package org.methylstream.genes.check;

import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

/** Sorts numbered things by a value. */
public final class Order {
  private Order() {}

  /** The numbers with the highest value first, and equal ones as they came. */
  public static int[] descending(IntStream numbers, IntToDoubleFunction value) {
    int[] order = numbers.toArray();
    IntArrays.mergeSort(
        order, (a, b) -> Double.compare(value.applyAsDouble(b), value.applyAsDouble(a)));
    return order;
  }

  public static int[] descending(double[] values) {
    return descending(IntStream.range(0, values.length), i -> values[i]);
  }
}
