package org.methylstream.learning.metrics;

import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/**
 * Sites grouped by score, highest first, so that any sample of them is measured without sorting.
 */
final class Ranking {
  private final int groups;
  private final int predictedGroups;

  /** Twice the site's group, plus one for a positive. */
  private final int[] cells;

  Ranking(Scored scored) {
    int[] negated = IntStream.range(0, scored.size()).map(i -> -scored.logOdds()[i]).toArray();
    int[] distinct = Arrays.stream(negated).sorted().distinct().toArray();
    groups = distinct.length;
    predictedGroups = (int) Arrays.stream(distinct).filter(score -> score <= 0).count();
    cells = new int[negated.length];
    Arrays.setAll(
        cells, i -> 2 * Arrays.binarySearch(distinct, negated[i]) + (scored.labels()[i] ? 1 : 0));
  }

  /** Of all the sites, in the order of {@link Metric}. */
  double[] metrics() {
    int[] counts = new int[2 * groups];
    for (int cell : cells) {
      counts[cell]++;
    }
    return metrics(counts);
  }

  /** The same of as many sites, drawn with replacement. */
  double[] resampled(SplittableRandom random) {
    int[] counts = new int[2 * groups];
    for (int draw = 0; draw < cells.length; draw++) {
      counts[cells[(int) (((random.nextLong() >>> 32) * cells.length) >>> 32)]]++;
    }
    return metrics(counts);
  }

  private double[] metrics(int[] counts) {
    double positives = 0;
    double negatives = 0;
    double found = 0;
    double mistaken = 0;
    double pairs = 0;
    double precisions = 0;
    for (int group = 0; group < groups; group++) {
      int yes = counts[2 * group + 1];
      pairs += counts[2 * group] * (positives + yes / 2.0);
      positives += yes;
      negatives += counts[2 * group];
      precisions += yes * positives / Math.max(1, positives + negatives);
      if (group < predictedGroups) {
        found = positives;
        mistaken = negatives;
      }
    }
    double cleared = negatives - mistaken;
    double missed = positives - found;
    double margins = positives * negatives * (found + mistaken) * (cleared + missed);
    return new double[] {
      found / positives,
      cleared / negatives,
      found / (found + mistaken),
      (found + cleared) / (positives + negatives),
      (margins == 0 && positives * negatives > 0)
          ? 0
          : (found * cleared - mistaken * missed) / Math.sqrt(margins),
      2 * found / (found + mistaken + positives),
      pairs / (positives * negatives),
      precisions / positives
    };
  }
}
