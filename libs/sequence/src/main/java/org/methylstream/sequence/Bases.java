package org.methylstream.sequence;

import java.util.Arrays;

/**
 * Bases as one byte each: A, C, G and U (or T) are 0 to 3, and any other letter is {@link #OTHER}.
 */
public final class Bases {
  public static final byte OTHER = 4;
  private static final String LETTERS = "ACGUN";
  private static final byte[] CODES = new byte[128];

  static {
    Arrays.fill(CODES, OTHER);
    String letters = "ACGUTacgut";
    for (int i = 0; i < letters.length(); i++) {
      CODES[letters.charAt(i)] = (byte) Math.min(i % 5, 3);
    }
  }

  private Bases() {}

  public static byte code(int letter) {
    return letter >= 0 && letter < CODES.length ? CODES[letter] : OTHER;
  }

  public static byte[] codes(CharSequence letters) {
    byte[] codes = new byte[letters.length()];
    for (int i = 0; i < codes.length; i++) {
      codes[i] = code(letters.charAt(i));
    }
    return codes;
  }

  public static char letter(int code) {
    return LETTERS.charAt(code);
  }

  /** The letters of a k-mer that is held as a base-4 number, its first base highest. */
  public static String spell(int kmer, int k) {
    char[] letters = new char[k];
    for (int i = 0; i < k; i++) {
      letters[i] = letter((kmer >> (2 * (k - 1 - i))) & 3);
    }
    return new String(letters);
  }

  public static String letters(byte[] codes, int from, int to) {
    StringBuilder letters = new StringBuilder(to - from);
    for (int i = from; i < to; i++) {
      letters.append(letter(codes[i]));
    }
    return letters.toString();
  }
}
