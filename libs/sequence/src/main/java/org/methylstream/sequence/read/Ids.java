package org.methylstream.sequence.read;

import org.methylstream.sequence.text.Text;

/** The rule that names a record. */
final class Ids {
  private Ids() {}

  /** The header's first word, or a made-up id if it has none. */
  static String read(Text header, long record) {
    String id = firstWord(header);
    return id.isEmpty() ? madeUp(record) : id;
  }

  static String firstWord(Text header) {
    header.skipSpaces();
    String word = header.word(Records.LONGEST_ID, "the id");
    // Text copied from a web page has non-breaking spaces.
    int space = word.indexOf('\u00a0');
    return space < 0 ? word : word.substring(0, space);
  }

  static String madeUp(long record) {
    return "sequence" + (record + 1);
  }
}
