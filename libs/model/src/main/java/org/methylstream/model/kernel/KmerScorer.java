package org.methylstream.model.kernel;

import static org.methylstream.model.kernel.Shapes.require;

import java.util.function.IntUnaryOperator;
import org.methylstream.encoding.Windows;
import org.methylstream.encoding.tile.Tile;
import org.methylstream.model.format.KmerSums;

/**
 * Sums the weights of a window's k-mers. A table entry holds the weights of all the k-mers that end
 * at one position. Past the window's first few positions the counted part does not depend on the
 * position, so it slides from one site to the next; whole numbers keep that exact.
 */
public final class KmerScorer implements Scorer {
  private final double unit;
  private final int window;

  /** How many leading positions have a table of their own. */
  private final int head;

  private final int[][] byPosition;
  private final int[] counted;

  KmerScorer(KmerSums sums, int window) {
    int longest = sums.getLongestCounted();
    int placed = sums.getLongestPlaced();
    require(
        longest > 0
            && longest <= Math.min(window, Windows.LONGEST_KMER)
            && placed >= 0
            && placed <= 4,
        "the k-mers");
    require(
        sums.getCountedCount() == upTo(longest) && sums.getPlacedCount() == window * upTo(placed),
        "the k-mers");
    this.unit = sums.getUnit();
    this.window = window;
    this.head = longest - 1;
    this.counted = add(new int[1 << (2 * longest)], longest, sums::getCounted);
    this.byPosition = new int[placed == 0 ? head : window][];
    for (int position = 0; position < byPosition.length; position++) {
      int here = Math.min(position + 1, placed);
      int edge = position < head ? position + 1 : 0;
      int first = position * upTo(placed);
      int[] table = add(new int[1 << (2 * Math.max(here, edge))], edge, sums::getCounted);
      byPosition[position] = add(table, here, index -> sums.getPlaced(first + index));
    }
  }

  /** How many k-mers there are of lengths 1 to {@code k}. */
  public static int upTo(int k) {
    return ((4 << (2 * k)) - 4) / 3;
  }

  private static int[] add(int[] table, int longest, IntUnaryOperator weights) {
    for (int k = 1; k <= longest; k++) {
      for (int kmer = 0; kmer < table.length; kmer++) {
        table[kmer] += weights.applyAsInt(upTo(k - 1) + (kmer & ((1 << (2 * k)) - 1)));
      }
    }
    return table;
  }

  @Override
  public void add(Tile tile, double[] sums) {
    char[] kmers = tile.kmers();
    int sliding = 0;
    int before = -window;
    for (int site = 0; site < tile.sites(); site++) {
      int start = tile.start(site);
      if (start > before && start - before < window / 2) {
        sliding +=
            sum(kmers, before + window, start + window) - sum(kmers, before + head, start + head);
      } else {
        sliding = sum(kmers, start + head, start + window);
      }
      before = start;
      int sum = sliding;
      for (int position = 0; position < byPosition.length; position++) {
        int[] table = byPosition[position];
        sum += table[kmers[start + position] & (table.length - 1)];
      }
      sums[site] += unit * sum;
    }
  }

  private int sum(char[] kmers, int from, int to) {
    int sum = 0;
    for (int i = from; i < to; i++) {
      sum += counted[kmers[i] & (counted.length - 1)];
    }
    return sum;
  }
}
