package org.methylstream.reports;

import com.google.errorprone.annotations.FormatMethod;
import java.util.Locale;

/** Numbers in a report's sentences read the same whatever the machine's locale. */
public final class Prose {
  private Prose() {}

  @FormatMethod
  public static String format(String pattern, Object... values) {
    return String.format(Locale.ROOT, pattern, values);
  }
}
