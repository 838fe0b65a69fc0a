package org.methylstream.genome;

import static org.methylstream.sequence.InputException.quote;

import org.jspecify.annotations.Nullable;
import org.methylstream.sequence.Bases;
import org.methylstream.sequence.text.Text;

/** The strand that an RNA is read from. */
public enum Strand {
  FORWARD('+'),
  REVERSE('-'),
  UNKNOWN('.');

  private final char sign;

  Strand(char sign) {
    this.sign = sign;
  }

  /** Null for anything that is no strand. A word processor turns a hyphen into a dash. */
  public static @Nullable Strand parse(String sign) {
    return switch (sign) {
      case "+" -> FORWARD;
      case "-", "\u2212", "\u2013" -> REVERSE;
      case ".", "?", "*", "" -> UNKNOWN;
      default -> null;
    };
  }

  /** The strand in a file's column, or an error at the text's line. */
  public static Strand parse(String cell, int column, Text text) {
    Strand strand = parse(cell);
    if (strand == null) {
      throw text.error(
          "the strand (column %s) is %s; write +, - or .".formatted(column, quote(cell)));
    }
    return strand;
  }

  public char sign() {
    return sign;
  }

  /** The base that this strand has where the forward strand has the given one. */
  public byte read(byte base) {
    return this == REVERSE && base != Bases.OTHER ? (byte) (3 - base) : base;
  }

  /** Turns bases of the forward strand into this strand's, 5' to 3', in place. */
  public byte[] orient(byte[] bases) {
    if (this == REVERSE) {
      for (int left = 0, right = bases.length - 1; left <= right; left++, right--) {
        byte first = bases[left];
        bases[left] = read(bases[right]);
        bases[right] = read(first);
      }
    }
    return bases;
  }
}
