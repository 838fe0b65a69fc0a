package org.methylstream.genome;

import java.io.IOException;
import java.util.Locale;

/** What a run has to tell its user beside the results. */
public interface Remarks {
  /** A line of the closing summary. */
  void note(String line);

  /** Something that the user may have expected in the results and that is not there. */
  void warn(String line);

  /** Named sites that get no row: positions {@code first} to {@code last}, 1-based. */
  void unscored(String sequence, long first, long last, Strand strand, String reason)
      throws IOException;

  /** As in "1 record" and "1,373 records". */
  static String count(long number, String noun) {
    return String.format(Locale.ROOT, "%,d %s%s", number, noun, number == 1 ? "" : "s");
  }
}
