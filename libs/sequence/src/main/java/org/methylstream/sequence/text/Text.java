package org.methylstream.sequence.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.util.Arrays;
import org.methylstream.sequence.InputException;
import org.methylstream.sequence.TooLargeException;

/**
 * A cursor over UTF-8 text that knows its line. A line ends in LF, CR LF or CR and may be of any
 * length. The buffer starts small and grows only for a long input.
 */
public final class Text implements AutoCloseable {
  public static final int END = -1;
  private static final int LARGEST_BUFFER = 1 << 16;
  private static final byte[] BYTE_ORDER_MARK = {(byte) 0xef, (byte) 0xbb, (byte) 0xbf};

  private final Input input;
  private byte[] buffer = new byte[512];
  private byte[] token = new byte[64];
  private int position;
  private int limit;
  private boolean ended;
  private long line = 1;

  /** Starts at the first character of an input, which may be gzip. */
  public Text(Input packed) {
    input = packed.unpacked();
    byte[] start = input.peek(64);
    if (new String(start, UTF_8).indexOf(0) >= 0) {
      throw new InputException(
          input.name()
              + " is binary or UTF-16, not plain text. Unpack it if it is an archive other than"
              + " gzip, or save it as UTF-8 text");
    }
    skip(BYTE_ORDER_MARK);
  }

  public String name() {
    return input.name();
  }

  public long line() {
    return line;
  }

  /** The byte at the cursor, or {@link #END}. */
  public int peek() {
    return position < limit || fill(1) ? buffer[position] & 0xff : END;
  }

  public boolean atLineEnd() {
    int next = peek();
    return next == '\n' || next == '\r' || next == END;
  }

  /** Passes the byte that {@link #peek} gave, which is not a line end. */
  public void advance() {
    position++;
  }

  /** Passes these bytes if they come next. */
  public boolean skip(byte[] bytes) {
    boolean found =
        fill(bytes.length)
            && Arrays.equals(buffer, position, position + bytes.length, bytes, 0, bytes.length);
    position += found ? bytes.length : 0;
    return found;
  }

  /** Passes one character of white space within a line, the invisible ones of pasted text too. */
  public boolean skipSpace() {
    int next = peek();
    if (next == ' ' || next == '\t') {
      position++;
      return true;
    }
    if (next < 0x80) {
      return false;
    }
    String character = character();
    return "\u00a0\u2009\u200b\u202f\ufeff".contains(character) && skip(character.getBytes(UTF_8));
  }

  public void skipSpaces() {
    while (skipSpace()) {}
  }

  /** Moves to the next visible character or the end, past lines that open with a comment mark. */
  public void skipBlankLines(String commentMarks) {
    skipSpaces();
    while (peek() != END && (atLineEnd() || commentMarks.indexOf(peek()) >= 0)) {
      nextLine();
      skipSpaces();
    }
  }

  /** Moves to the start of the next line, and counts the bytes passed that are not white space. */
  public long nextLine() {
    long visible = 0;
    while (position < limit || fill(1)) {
      byte[] bytes = buffer;
      int at = position;
      while (at < limit && (bytes[at] & 0xff) > ' ') {
        at++;
      }
      visible += at - position;
      position = at;
      if (at < limit) {
        byte stop = bytes[position++];
        if (stop == '\r' && peek() == '\n') {
          position++;
        }
        if (stop == '\n' || stop == '\r') {
          line++;
          break;
        }
      }
    }
    return visible;
  }

  /**
   * Copies bytes through a table of 256 entries, up to the first whose entry is negative.
   *
   * @return how many were copied, at most {@code length}; 0 only at such a byte or at the end
   */
  public int translate(byte[] table, byte[] into, int offset, int length) {
    if (position == limit && !fill(1)) {
      return 0;
    }
    byte[] bytes = buffer;
    int start = position;
    int most = Math.min(length, limit - start);
    int count = 0;
    for (; count < most; count++) {
      byte translated = table[bytes[start + count] & 0xff];
      if (translated < 0) {
        break;
      }
      into[offset + count] = translated;
    }
    position += count;
    return count;
  }

  /** Reads up to the next white space. {@code what} names the word if it is over the limit. */
  public String word(int mostBytes, String what) {
    return until(true, mostBytes, what);
  }

  /** Reads up to the line's end, and stays on the line. */
  public String restOfLine(int mostBytes) {
    return until(false, mostBytes, "the line");
  }

  private String until(boolean anySpace, int mostBytes, String what) {
    int length = 0;
    while (position < limit || fill(1)) {
      byte[] bytes = buffer;
      int at = position;
      while (at < limit && ((bytes[at] & 0xff) > ' ' || !(anySpace || isLineEnd(bytes[at])))) {
        at++;
      }
      int count = at - position;
      if (length + count > mostBytes) {
        throw new TooLargeException(
            InputException.place(name(), line)
                + what
                + " is longer than the limit of "
                + mostBytes
                + " bytes");
      }
      if (length + count > token.length) {
        token = Arrays.copyOf(token, 2 * (length + count));
      }
      System.arraycopy(bytes, position, token, length, count);
      length += count;
      position = at;
      if (at < limit) {
        break;
      }
    }
    return new String(token, 0, length, UTF_8);
  }

  private static boolean isLineEnd(byte next) {
    return next == '\n' || next == '\r';
  }

  /** The character at the cursor, which is not at the end. */
  public String character() {
    fill(4);
    String ahead = new String(buffer, position, Math.min(4, limit - position), UTF_8);
    return Character.toString(ahead.codePointAt(0));
  }

  public InputException error(String problem) {
    return InputException.at(input.name(), line, problem);
  }

  /** Tries to have {@code count} bytes in the buffer after the cursor. */
  private boolean fill(int count) {
    while (limit - position < count && !ended) {
      byte[] old = buffer;
      if (limit == old.length && old.length < LARGEST_BUFFER) {
        buffer = new byte[old.length * 2];
      }
      System.arraycopy(old, position, buffer, 0, limit - position);
      limit -= position;
      position = 0;
      try {
        int read = input.stream().read(buffer, limit, buffer.length - limit);
        ended = read < 0;
        limit += Math.max(read, 0);
      } catch (IOException e) {
        throw new InputException(InputException.place(name(), line) + e.getMessage(), e);
      }
    }
    return limit - position >= count;
  }

  @Override
  public void close() {
    input.close();
  }
}
