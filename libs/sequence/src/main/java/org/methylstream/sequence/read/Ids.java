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
    return header.word(Records.LONGEST_ID, "the id");
  }

  static String madeUp(long record) {
    return "sequence" + (record + 1);
  }
}
