package org.methylstream.sequence.table;

import java.util.Locale;
import java.util.regex.Pattern;

/** The ways in which a table says that a site is modified or not. */
enum Label {
  POSITIVE("\\+?1([.,]0+)?(e\\+0+)?|\\+|true|t|positive|pos|yes|y|modified|methylated"),
  NEGATIVE("0([.,]0+)?(e\\+0+)?|-|false|f|negative|neg|no|n|unmodified|unmethylated"),
  /** Negative beside 1, but a third class beside 0. */
  MINUS_ONE("-1([.,]0+)?(e\\+0+)?"),
  UNKNOWN("(?s).*");

  private final Pattern spellings;

  Label(String spellings) {
    this.spellings = Pattern.compile(spellings);
  }

  static Label of(String cell) {
    String word = cell.toLowerCase(Locale.ROOT);
    for (Label label : values()) {
      if (label.spellings.matcher(word).matches()) {
        return label;
      }
    }
    return UNKNOWN;
  }
}
