package org.methylstream.learning.metrics;

import static java.util.Comparator.comparing;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.apache.commons.statistics.inference.TTest;
import org.apache.commons.statistics.inference.WilcoxonSignedRankTest;

/**
 * Two-sided tests of whether two models differ in a metric, paired over ten stratified blocks of
 * the same sites. A p-value is NaN where a block leaves the metric undefined.
 */
public record PairedTests(double difference, double tTest, double wilcoxon) {
  private static final int BLOCKS = 10;

  public static PairedTests of(Scored first, Scored second, Metric metric) {
    int[] byClass =
        IntStream.range(0, first.size())
            .boxed()
            .sorted(comparing(i -> first.labels()[i]))
            .mapToInt(i -> i)
            .toArray();
    double[] differences = new double[BLOCKS];
    Arrays.setAll(
        differences,
        block -> {
          int[] sites =
              IntStream.iterate(block, i -> i < byClass.length, i -> i + BLOCKS)
                  .map(i -> byClass[i])
                  .toArray();
          return first.select(sites).get(metric) - second.select(sites).get(metric);
        });
    return of(differences);
  }

  static PairedTests of(double[] differences) {
    double mean = Arrays.stream(differences).sum() / differences.length;
    double[] unequal = Arrays.stream(differences).filter(difference -> difference != 0).toArray();
    if (Double.isNaN(mean) || unequal.length == 0) {
      double p = unequal.length == 0 ? 1 : Double.NaN;
      return new PairedTests(mean, p, p);
    }
    return new PairedTests(
        mean,
        TTest.withDefaults().test(differences).getPValue(),
        WilcoxonSignedRankTest.withDefaults().test(unequal).getPValue());
  }
}
