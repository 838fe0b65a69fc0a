package org.methylstream.sequence;

import org.jspecify.annotations.Nullable;

/**
 * One site under one model.
 *
 * @param record the record's number in its input, from 0
 * @param position 1-based, in that record
 * @param score already rounded to {@link #SCORE_DECIMALS}, so that a call agrees with what is shown
 * @param pValue already rounded up to {@link #P_VALUE_DECIMALS}
 * @param window the window's bases, where they were asked for
 */
public record Row(
    String sequence,
    long record,
    long position,
    char base,
    String modification,
    double score,
    double pValue,
    boolean call,
    Filter filter,
    String model,
    @Nullable String window) {
  public static final int SCORE_DECIMALS = 4;
  public static final int P_VALUE_DECIMALS = 6;

  /** The same site, counted from elsewhere. */
  public Row at(long otherPosition) {
    return new Row(
        sequence,
        record,
        otherPosition,
        base,
        modification,
        score,
        pValue,
        call,
        filter,
        model,
        window);
  }
}
