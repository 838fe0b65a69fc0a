package org.methylstream.sequence.read;

import static org.methylstream.sequence.InputException.quote;

import java.util.Arrays;
import org.methylstream.sequence.Bases;

/** Which characters a sequence may hold: the IUPAC codes, X for a masked base and I for inosine. */
public final class Letters {
  private static final String NUCLEOTIDES = "ACGTURYKMSWBDHVNXI";

  /** For each byte, its {@link Bases} code, or -1. */
  static final byte[] CODES = new byte[256];

  static {
    Arrays.fill(CODES, (byte) -1);
    for (int i = 0; i < NUCLEOTIDES.length(); i++) {
      char letter = NUCLEOTIDES.charAt(i);
      CODES[letter] = Bases.code(letter);
      CODES[Character.toLowerCase(letter)] = Bases.code(letter);
    }
  }

  private Letters() {}

  public static boolean isNucleotide(int character) {
    return character >= 0 && character < CODES.length && CODES[character] >= 0;
  }

  /** Why a character cannot stand in a sequence, and what to do. */
  public static String complaint(String character) {
    String found = "found " + quote(character);
    if (character.matches("[A-Za-z*]")) {
      return found + ", which is no nucleotide. Is this protein or prose? Give RNA or DNA";
    }
    if (character.matches("[-.~]")) {
      return found + ", an alignment gap. Remove the gaps, so that positions count bases";
    }
    return found + " where a base should be. Give the letters A, C, G, T, U or N";
  }
}
