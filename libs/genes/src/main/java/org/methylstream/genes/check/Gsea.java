package org.methylstream.genes.check;

import com.google.common.primitives.Doubles;
import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.random.RandomGenerator;

/**
 * Gene set enrichment analysis of a ranked list (Subramanian et al. 2005), with weight 1.
 *
 * @param statistics what the list is ranked by, highest first
 */
public record Gsea(double[] statistics) {
  private static final int DRAWS = 10_000;

  /** A score against the scores of random sets, of which those of its sign count. */
  public record Result(double score, double normalised, double p) {}

  /** The running sum just before and just after each member. {@code places} are sorted. */
  public double[] runningSums(int[] places) {
    double total = 0;
    for (int place : places) {
      total += Math.abs(statistics[place]);
    }
    double miss = 1.0 / (statistics.length - places.length);
    double[] sums = new double[2 * places.length];
    double hits = 0;
    for (int i = 0; i < places.length; i++) {
      double misses = (places[i] - i) * miss;
      sums[2 * i] = hits - misses;
      hits += total == 0 ? 1.0 / places.length : Math.abs(statistics[places[i]]) / total;
      sums[2 * i + 1] = hits - misses;
    }
    return sums;
  }

  /** The running sum's furthest point from zero. */
  double score(int[] places) {
    double[] sums = runningSums(places);
    double highest = Doubles.max(sums);
    double lowest = Doubles.min(sums);
    return highest >= -lowest ? highest : lowest;
  }

  /**
   * Tests a set against random ones that have as many members in each stratum.
   *
   * @param strata all the places, in groups
   */
  Result test(int[] places, List<int[]> strata, RandomGenerator random) {
    double score = score(places);
    List<int[]> pools = strata.stream().map(int[]::clone).toList();
    int[] wanted =
        pools.stream()
            .mapToInt(
                pool ->
                    (int)
                        Arrays.stream(pool)
                            .filter(place -> Arrays.binarySearch(places, place) >= 0)
                            .count())
            .toArray();
    DoubleSummaryStatistics alike = new DoubleSummaryStatistics();
    int beyond = 0;
    for (int draw = 0; draw < DRAWS; draw++) {
      double drawn = score(draw(pools, wanted, places.length, random));
      if ((drawn >= 0) == (score >= 0)) {
        alike.accept(Math.abs(drawn));
        beyond += Math.abs(drawn) >= Math.abs(score) ? 1 : 0;
      }
    }
    return new Result(score, score / alike.getAverage(), (beyond + 1.0) / (alike.getCount() + 1));
  }

  private static int[] draw(List<int[]> pools, int[] wanted, int size, RandomGenerator random) {
    int[] places = new int[size];
    int filled = 0;
    for (int stratum = 0; stratum < wanted.length; stratum++) {
      int[] pool = pools.get(stratum);
      for (int i = 0; i < wanted[stratum]; i++) {
        IntArrays.swap(pool, i, random.nextInt(i, pool.length));
        places[filled++] = pool[i];
      }
    }
    Arrays.sort(places);
    return places;
  }
}
