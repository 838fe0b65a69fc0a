package org.methylstream.genes.rank;

import java.util.List;
import java.util.function.ToDoubleFunction;
import org.methylstream.learning.metrics.Metric;
import org.methylstream.learning.metrics.Scored;

/**
 * The paper's metrics at a score of 0.5, as on balanced sets: the other genes together weigh as
 * much as the known ones. That is the same as pooling all the balanced test sets that they make.
 */
public record Performance(double accuracy, double precision, double recall, double f1, double auc) {
  public static Performance of(Scored scored) {
    double[] metrics = scored.metrics();
    double found = metrics[Metric.SEN.ordinal()];
    double mistaken = 1 - metrics[Metric.SPE.ordinal()];
    return new Performance(
        (found + 1 - mistaken) / 2,
        found == 0 ? 0 : found / (found + mistaken),
        found,
        2 * found / (1 + found + mistaken),
        metrics[Metric.AUC.ordinal()]);
  }

  public static Performance mean(List<Performance> all) {
    ToDoubleFunction<ToDoubleFunction<Performance>> mean =
        metric -> all.stream().mapToDouble(metric).average().orElseThrow();
    return new Performance(
        mean.applyAsDouble(Performance::accuracy),
        mean.applyAsDouble(Performance::precision),
        mean.applyAsDouble(Performance::recall),
        mean.applyAsDouble(Performance::f1),
        mean.applyAsDouble(Performance::auc));
  }
}
