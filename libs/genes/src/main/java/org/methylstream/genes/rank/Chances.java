package org.methylstream.genes.rank;

import java.util.stream.IntStream;
import org.methylstream.model.kernel.LogOdds;

/** Turns the kernels' log-odds into probabilities. */
final class Chances {
  private static final double[] BY_LOG_ODDS =
      IntStream.rangeClosed(Short.MIN_VALUE, Short.MAX_VALUE)
          .mapToDouble(logOdds -> LogOdds.logistic((double) logOdds / LogOdds.UNIT))
          .toArray();

  private Chances() {}

  static double of(short logOdds) {
    return BY_LOG_ODDS[logOdds - Short.MIN_VALUE];
  }
}
