package org.methylstream.genes.read;

import static org.methylstream.sequence.InputException.quote;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/** Reads one table's numbers, with a decimal point or comma. A missing value is NaN. */
final class Numbers {
  private static final Set<String> MISSING =
      Set.of("", "na", "n/a", "#n/a", "nan", "null", "none", "-", ".");
  private static final Map<String, Double> WORDS =
      Map.of("true", 1.0, "yes", 1.0, "false", 0.0, "no", 0.0);
  private static final Pattern DECIMAL =
      Pattern.compile("[-+]?(\\d+[.,]?\\d*|[.,]\\d+)([eE][-+]?\\d+)?");
  private static final Pattern MAYBE_THOUSANDS = Pattern.compile("[-+]?[1-9]\\d{0,2},\\d{3}");

  private final TextTable table;
  private boolean decimalComma;

  Numbers(TextTable table) {
    this.table = table;
    decimalComma =
        table.separator() == ';'
            || table.sample().stream().flatMap(List::stream).anyMatch(Numbers::showsDecimalComma);
  }

  static boolean isMissing(String cell) {
    return MISSING.contains(cell.toLowerCase(Locale.ROOT));
  }

  static boolean isNumber(String cell) {
    return DECIMAL.matcher(cell.replace('\u2212', '-')).matches()
        || WORDS.containsKey(cell.toLowerCase(Locale.ROOT));
  }

  private static boolean showsDecimalComma(String cell) {
    return cell.indexOf(',') >= 0 && isNumber(cell) && !MAYBE_THOUSANDS.matcher(cell).matches();
  }

  double read(String cell) {
    double plain = plain(cell);
    if (!Double.isNaN(plain) || isMissing(cell)) {
      return plain;
    }
    if (!isNumber(cell)) {
      throw table.error(
          quote(cell) + " is not a number; write it as 1234.5, or NA or nothing if it is missing");
    }
    decimalComma |= showsDecimalComma(cell);
    if (cell.indexOf(',') >= 0 && !decimalComma) {
      throw table.error(
          "the comma in %s may mark thousands or decimals; write numbers as 1234.5"
              .formatted(quote(cell)));
    }
    Double word = WORDS.get(cell.toLowerCase(Locale.ROOT));
    return word != null ? word : Double.parseDouble(cell.replace(',', '.').replace('\u2212', '-'));
  }

  /** The usual cell, such as -12.5, without a parser's cost. NaN for any other. */
  private static double plain(String cell) {
    int start = cell.startsWith("-") ? 1 : 0;
    long digits = 0;
    long divisor = 0;
    for (int i = start; i < cell.length(); i++) {
      char next = cell.charAt(i);
      if (next == '.' && divisor == 0 && i > start) {
        divisor = 1;
      } else if (next >= '0' && next <= '9' && i < 15) {
        digits = 10 * digits + next - '0';
        divisor *= 10;
      } else {
        return Double.NaN;
      }
    }
    return cell.length() == start ? Double.NaN : (1 - 2.0 * start) * digits / Math.max(1, divisor);
  }
}
