package org.methylstream.sequence.read;

import static org.methylstream.sequence.InputException.quote;

import org.jspecify.annotations.Nullable;
import org.methylstream.sequence.text.Text;

/**
 * FASTA, and a bare sequence. White space, comment lines and the position numbers of GenBank and
 * EMBL layouts are passed over. A digit that touches a base is refused, since some databases write
 * modified bases as digits and dropping one would shift every later position.
 */
final class FastaRecords implements Records {
  static final String COMMENT_MARKS = ";#";

  private final Text text;
  private final byte[] passedOver = new byte[256];
  private @Nullable BareLines bareLines;
  private String id = "";
  private long records;
  private long basesOnLine;
  private boolean afterBase;
  private boolean inRecord;

  FastaRecords(Text text) {
    this.text = text;
  }

  /** Starts a record at the cursor, with no header. */
  FastaRecords headless(String id) {
    this.id = id;
    inRecord = true;
    basesOnLine = 0;
    afterBase = false;
    return this;
  }

  @Override
  public @Nullable String next() {
    while (inRecord) {
      read(passedOver, 0, passedOver.length);
    }
    if (text.peek() == Text.END) {
      return null;
    }
    if (text.peek() == '>') {
      text.advance();
      bareLines = null;
      headless(Ids.read(text, records++));
      text.nextLine();
    } else {
      bareLines = new BareLines(text);
      headless(Ids.madeUp(records++));
    }
    return id;
  }

  @Override
  public int read(byte[] into, int offset, int length) {
    int count = 0;
    while (inRecord && count < length) {
      int run = text.translate(Letters.CODES, into, offset + count, length - count);
      if (run > 0) {
        count += run;
        basesOnLine += run;
        afterBase = true;
      } else {
        passNonBase();
        afterBase = false;
      }
    }
    return count;
  }

  private void passNonBase() {
    int next = text.peek();
    if (text.atLineEnd() || (basesOnLine == 0 && COMMENT_MARKS.indexOf(next) >= 0)) {
      if (bareLines != null) {
        bareLines.add(basesOnLine);
      }
      basesOnLine = 0;
      inRecord = next != Text.END;
      text.nextLine();
    } else if (next == '>') {
      inRecord = false;
    } else if (isDigit(next) && !afterBase) {
      while (isDigit(text.peek())) {
        text.advance();
      }
      if (Letters.isNucleotide(text.peek())) {
        throw refusal(Character.toString(next));
      }
    } else if (!text.skipSpace()) {
      throw refusal(text.character());
    }
  }

  private static boolean isDigit(int character) {
    return character >= '0' && character <= '9';
  }

  private RuntimeException refusal(String character) {
    return text.error(
        bareLines == null
            ? "in record " + quote(id) + ", " + Letters.complaint(character)
            : "this is not FASTA (which starts with '>'), FASTQ ('@') or a bare sequence: "
                + Letters.complaint(character));
  }

  @Override
  public void close() {
    text.close();
  }
}
