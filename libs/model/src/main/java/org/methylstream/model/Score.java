package org.methylstream.model;

import org.methylstream.model.kernel.LogOdds;

/** A stack's score as a whole number of ten-thousandths, which is all that a row shows of it. */
public final class Score {
  public static final int ONE = 10_000;

  /** By unsigned log-odds, the score plus one; 0 where not yet worked out. A race is harmless. */
  private static final short[] KNOWN = new short[1 << 16];

  private Score() {}

  public static int of(short logOdds) {
    int known = KNOWN[Short.toUnsignedInt(logOdds)];
    if (known == 0) {
      known = 1 + (int) Math.rint(ONE * LogOdds.logistic((double) logOdds / LogOdds.UNIT));
      KNOWN[Short.toUnsignedInt(logOdds)] = (short) known;
    }
    return known - 1;
  }

  public static double share(int score) {
    return (double) score / ONE;
  }
}
