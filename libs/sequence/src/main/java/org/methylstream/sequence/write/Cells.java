package org.methylstream.sequence.write;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;
import java.util.List;

/** Some rows of a table, written cell by cell straight into bytes. For one thread. */
public final class Cells {
  private static final long[] POWERS_OF_TEN = {1, 10, 100, 1_000, 10_000, 100_000, 1_000_000};
  private static final int LONGEST_NUMBER = 32;

  private final TableFormat format;
  private final List<String> columns;
  private final byte[][] beforeCell;
  private final boolean json;

  /** Ids and names repeat from row to row, so each column's last text is kept, and its cell. */
  private final String[] lastTexts;

  private final byte[][] lastCells;

  private byte[] bytes;
  private int length;
  private int column;

  /** {@code rows} is a guess that sizes the buffer. */
  public Cells(TableFormat format, List<String> columns, int rows) {
    this(format, columns, rows, 0);
  }

  /** With room for so many bytes of long cells besides. */
  Cells(TableFormat format, List<String> columns, int rows, int moreBytes) {
    this.format = format;
    this.columns = columns;
    json = format == TableFormat.JSONL;
    beforeCell = new byte[columns.size()][];
    Arrays.setAll(beforeCell, i -> format.beforeCell(columns.get(i), i).getBytes(UTF_8));
    lastTexts = new String[columns.size()];
    lastCells = new byte[columns.size()][];
    bytes = new byte[rows * columns.size() * (json ? 20 : 8) + moreBytes];
  }

  /** Writes the header row, if the format has one. */
  public Cells header() {
    put(format.header(columns).getBytes(UTF_8));
    return this;
  }

  /** Text from a user, or any that may need escaping. */
  public Cells text(String text) {
    if (!text.equals(lastTexts[column])) {
      lastTexts[column] = text;
      lastCells[column] = format.cell(text).getBytes(UTF_8);
    }
    byte[] cell = lastCells[column];
    startCell(cell.length);
    put(cell);
    return endCell();
  }

  /** A word of the program's own, in ASCII, that needs no escaping. */
  public Cells word(String word) {
    startCell(word.length() + 2);
    quoteIfJson();
    for (int i = 0; i < word.length(); i++) {
      bytes[length++] = (byte) word.charAt(i);
    }
    quoteIfJson();
    return endCell();
  }

  /** A base or a strand. */
  public Cells letter(char letter) {
    startCell(3);
    quoteIfJson();
    bytes[length++] = (byte) letter;
    quoteIfJson();
    return endCell();
  }

  /** A number that is not negative. */
  public Cells integer(long value) {
    startCell(LONGEST_NUMBER);
    putInteger(value);
    return endCell();
  }

  /** A number that is not negative, with one to six decimals and never an exponent. */
  public Cells decimal(double value, int decimals) {
    startCell(LONGEST_NUMBER);
    long scaled = Math.round(value * POWERS_OF_TEN[decimals]);
    long whole = scaled < POWERS_OF_TEN[decimals] ? 0 : scaled / POWERS_OF_TEN[decimals];
    putInteger(whole);
    bytes[length++] = '.';
    putDigits(scaled - whole * POWERS_OF_TEN[decimals], decimals);
    return endCell();
  }

  /** A cell with no value: {@code NA}, or null in JSON. */
  public Cells missing() {
    startCell(4);
    put((json ? "null" : "NA").getBytes(UTF_8));
    return endCell();
  }

  public byte[] toBytes() {
    return Arrays.copyOf(bytes, length);
  }

  private void startCell(int mostBytes) {
    byte[] before = beforeCell[column];
    reserve(before.length + mostBytes + 2);
    if (before.length == 1) {
      bytes[length++] = before[0];
    } else {
      put(before);
    }
  }

  private Cells endCell() {
    if (++column == beforeCell.length) {
      column = 0;
      if (json) {
        bytes[length++] = '}';
      }
      bytes[length++] = '\n';
    }
    return this;
  }

  private void quoteIfJson() {
    if (json) {
      bytes[length++] = '"';
    }
  }

  private void putInteger(long value) {
    int digits = 1;
    for (long rest = value; rest >= 10; rest /= 10) {
      digits++;
    }
    putDigits(value, digits);
  }

  private void putDigits(long value, int digits) {
    long rest = value;
    for (int at = length + digits - 1; at >= length; at--) {
      bytes[at] = (byte) ('0' + rest % 10);
      rest /= 10;
    }
    length += digits;
  }

  private void put(byte[] more) {
    reserve(more.length);
    System.arraycopy(more, 0, bytes, length, more.length);
    length += more.length;
  }

  private void reserve(int more) {
    if (length + more > bytes.length) {
      bytes = Arrays.copyOf(bytes, Math.max(length + more, 2 * bytes.length));
    }
  }
}
