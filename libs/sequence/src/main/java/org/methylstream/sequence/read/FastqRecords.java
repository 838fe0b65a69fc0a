package org.methylstream.sequence.read;

import static org.methylstream.sequence.InputException.quote;

import org.jspecify.annotations.Nullable;
import org.methylstream.sequence.Bases;
import org.methylstream.sequence.InputException;
import org.methylstream.sequence.text.Text;

/**
 * FASTQ, wrapped or not. A line of qualities may start with {@code @} or {@code +}, so only their
 * count tells where a record ends.
 */
final class FastqRecords implements Records {
  private static final byte[] CODES = Letters.CODES.clone();

  static {
    // Older Illumina software writes a base that it could not call as a dot.
    CODES['.'] = Bases.OTHER;
  }

  private final Text text;
  private final byte[] passedOver = new byte[256];
  private String id = "";
  private long records;
  private long bases;
  private boolean inRecord;

  FastqRecords(Text text) {
    this.text = text;
  }

  @Override
  public @Nullable String next() {
    while (inRecord) {
      read(passedOver, 0, passedOver.length);
    }
    text.skipBlankLines("");
    if (text.peek() == Text.END) {
      return null;
    }
    if (text.peek() != '@') {
      throw text.error(
          "found %s where the '@' of the FASTQ record after %s should be"
              .formatted(quote(text.character()), quote(id)));
    }
    text.advance();
    id = Ids.read(text, records++);
    text.nextLine();
    bases = 0;
    inRecord = true;
    return id;
  }

  @Override
  public int read(byte[] into, int offset, int length) {
    int count = 0;
    while (inRecord && count < length) {
      int run = text.translate(CODES, into, offset + count, length - count);
      count += run;
      bases += run;
      if (run == 0) {
        passNonBase();
      }
    }
    return count;
  }

  private void passNonBase() {
    int next = text.peek();
    if (next == Text.END) {
      throw error("the file ends before the '+' line; it may be cut short");
    } else if (next == '+') {
      passQualities();
      inRecord = false;
    } else if (next == '@') {
      throw id.matches("HD|SQ|RG|PG")
          ? text.error(
              "this is SAM, which only 'methylstream predict' reads. Convert it with 'samtools fastq'")
          : error("another record starts before this one's '+' line and qualities");
    } else if (text.atLineEnd()) {
      text.nextLine();
    } else if (!text.skipSpace()) {
      throw error(Letters.complaint(text.character()));
    }
  }

  private void passQualities() {
    text.advance();
    if (!text.atLineEnd()) {
      String repeated = Ids.firstWord(text);
      if (!repeated.isEmpty() && !repeated.equals(id)) {
        throw error("the '+' line names another record, " + quote(repeated));
      }
    }
    text.nextLine();
    long firstLine = text.line();
    long qualities = 0;
    long beforeNextRecord = -1;
    while (qualities < bases && text.peek() != Text.END) {
      if (beforeNextRecord < 0 && text.peek() == '@' && text.line() > firstLine) {
        beforeNextRecord = qualities;
      }
      qualities += text.nextLine();
    }
    if (qualities != bases) {
      throw InputException.at(
          text.name(),
          firstLine,
          "record %s has %s bases but %s qualities; the file may be damaged or cut short"
              .formatted(quote(id), bases, beforeNextRecord < 0 ? qualities : beforeNextRecord));
    }
  }

  private InputException error(String problem) {
    return text.error("in record " + quote(id) + ", " + problem);
  }

  @Override
  public void close() {
    text.close();
  }
}
