package org.methylstream.genome;

import static org.methylstream.sequence.InputException.quote;

import java.math.BigDecimal;
import java.util.regex.Pattern;
import org.methylstream.sequence.text.Text;

/** Reads the numbers of GTF, GFF3, BED and VCF. */
public final class Coordinates {
  /** The largest position. What is left of an int leaves room for a window. */
  public static final int LAST = 2_147_000_000;

  /** R writes 100000 as 1e+05, and pandas as 100000.0. A spreadsheet's 1.23E+08 has lost digits. */
  private static final Pattern EXACT =
      Pattern.compile("\\d{1,18}(\\.0)?|\\d(\\.\\d{1,4})?e\\+0[5-9]");

  private Coordinates() {}

  /**
   * A whole number from {@code least} up, or an error at the text's line that says {@code what}.
   */
  public static int parse(String cell, int least, String what, Text text) {
    long value = digits(cell);
    if (value < 0 && EXACT.matcher(cell).matches()) {
      value = new BigDecimal(cell).longValue();
    }
    if (value < least || value > LAST) {
      throw text.error(
          "the %s is %s; it must be a whole number from %s to %s"
              .formatted(what, quote(cell), least, LAST));
    }
    return (int) value;
  }

  private static long digits(String cell) {
    long value = cell.isEmpty() ? -1 : 0;
    for (int i = 0; i < cell.length() && value >= 0; i++) {
      int digit = cell.charAt(i) - '0';
      value = digit < 0 || digit > 9 || i > 10 ? -1 : 10 * value + digit;
    }
    return value;
  }
}
