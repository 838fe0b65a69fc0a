package org.methylstream.learning;

import java.util.stream.IntStream;

/** Cuts a training set into consecutive folds. Fold number {@code count} holds nothing out. */
record Folds(int size, int count) {
  int from(int fold) {
    return (int) ((long) Math.min(fold, count) * size / count);
  }

  int[] held(int fold) {
    return IntStream.range(from(fold), from(fold + 1)).toArray();
  }

  int[] kept(int fold) {
    return IntStream.concat(IntStream.range(0, from(fold)), IntStream.range(from(fold + 1), size))
        .toArray();
  }
}
