package org.methylstream.sequence.table;

import java.io.Reader;
import org.methylstream.sequence.text.Text;

/** A table's lines as the CSV parser takes them, with a limit on what one row may swallow. */
final class RemainingLines extends Reader {
  private final Text text;
  private String line;
  private int position;
  private long rowLength;

  /** Starts with the line that the cursor has read and not yet left. */
  RemainingLines(Text text, String firstLine) {
    this.text = text;
    line = firstLine + "\n";
  }

  void startRow() {
    rowLength = 0;
  }

  @Override
  public int read(char[] into, int offset, int length) {
    if (position == line.length()) {
      text.nextLine();
      if (text.peek() == Text.END) {
        return -1;
      }
      line = text.restOfLine(Layout.LONGEST_LINE) + "\n";
      position = 0;
      rowLength += line.length() - 1;
      if (rowLength > 2L * Layout.LONGEST_LINE) {
        throw text.error("a quote that opens far above this line is still not closed");
      }
    }
    int count = Math.min(length, line.length() - position);
    line.getChars(position, position + count, into, offset);
    position += count;
    return count;
  }

  @Override
  public void close() {}
}
