package org.methylstream.model.kernel;

/** Log-odds in 16 bits, as scores travel between the stages. */
public final class LogOdds {
  public static final int UNIT = 2048;

  private LogOdds() {}

  public static short of(double logOdds) {
    return (short) Math.clamp((long) Math.rint(logOdds * UNIT), -Short.MAX_VALUE, Short.MAX_VALUE);
  }

  public static short ofProbability(double probability) {
    double p = Math.clamp(probability, 0, 1);
    return of(StrictMath.log(p / (1 - p)));
  }

  /** The probability that log-odds stand for. It is the same on every platform. */
  public static double logistic(double logOdds) {
    return 1 / (1 + StrictMath.exp(-logOdds));
  }
}
