package org.methylstream.learning.learner;

import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.methylstream.encoding.Column;

/**
 * Draws splits at random for {@link ObliviousTrees}. Each feature's sites are sorted by rank, so
 * the sites on either side of a split are one range of them.
 */
final class Candidates {
  private final byte[][] ranks;
  private final int[][] sorted;

  /** For each feature and rank, how many sites have a lower one. */
  private final int[][] lower;

  private final int[] varying;

  /** A split, with the sites on its smaller side at {@code sites[from..to)}. */
  record Split(int feature, int threshold, byte[] ranks, int[] sites, int from, int to) {}

  Candidates(Examples examples) {
    ranks = new byte[examples.width()][];
    sorted = new int[examples.width()][examples.size()];
    lower = new int[examples.width()][Column.MAX_LEVELS + 1];
    for (int feature = 0; feature < ranks.length; feature++) {
      ranks[feature] = examples.matrix().ranks(feature);
      for (byte rank : ranks[feature]) {
        lower[feature][Byte.toUnsignedInt(rank) + 1]++;
      }
      Arrays.parallelPrefix(lower[feature], Integer::sum);
      int[] next = lower[feature].clone();
      for (int site = 0; site < examples.size(); site++) {
        sorted[feature][next[Byte.toUnsignedInt(ranks[feature][site])]++] = site;
      }
    }
    varying =
        IntStream.range(0, ranks.length)
            .filter(feature -> rank(feature, 0) < rank(feature, examples.size() - 1))
            .toArray();
  }

  boolean isEmpty() {
    return varying.length == 0;
  }

  /** The threshold is a random site's rank, so splits fall where the data lie. */
  Split draw(SplittableRandom random) {
    int feature = varying[random.nextInt(varying.length)];
    int size = sorted[feature].length;
    int threshold = Math.min(rank(feature, random.nextInt(size)), rank(feature, size - 1) - 1);
    int below = lower[feature][threshold + 1];
    return 2 * below <= size
        ? new Split(feature, threshold, ranks[feature], sorted[feature], 0, below)
        : new Split(feature, threshold, ranks[feature], sorted[feature], below, size);
  }

  private int rank(int feature, int place) {
    return Byte.toUnsignedInt(ranks[feature][sorted[feature][place]]);
  }
}
