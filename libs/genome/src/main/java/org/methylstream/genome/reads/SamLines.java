package org.methylstream.genome.reads;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.methylstream.sequence.InputException.quote;

import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.methylstream.genome.Coordinates;
import org.methylstream.sequence.Bases;
import org.methylstream.sequence.read.Letters;
import org.methylstream.sequence.read.Lookahead;
import org.methylstream.sequence.text.Text;

/** The records of SAM, with or without the header that {@code samtools view} leaves off. */
final class SamLines extends Lookahead<Alignment> {
  /** How many bytes {@link #starts} needs. */
  static final int SIGNATURE = 600;

  private static final Pattern START =
      Pattern.compile(
          "(\u00ef\u00bb\u00bf)?\\s*(@(HD|SQ|RG|PG)\t[A-Za-z]{2}:|@CO\t"
              + "|[^\\s>@#;]+\t\\d+\t\\S+\t\\d+\t\\d+\t)");
  private static final int LONGEST_NAME = 254;
  private static final int LONGEST_CELL = 1 << 27;
  private static final int COLUMNS_BEFORE_SEQ = 7;

  private final Text text;

  SamLines(Text text) {
    this.text = text;
  }

  static boolean starts(byte[] signature) {
    return START.matcher(new String(signature, ISO_8859_1)).lookingAt();
  }

  @Override
  protected @Nullable Alignment make() {
    text.skipBlankLines("@");
    if (text.peek() == Text.END) {
      return null;
    }
    String name = text.word(LONGEST_NAME, "the read's name");
    int flags = Coordinates.parse(cell(), 0, "flag (column 2)", text);
    for (int i = 0; i < COLUMNS_BEFORE_SEQ; i++) {
      cell();
    }
    String letters = cell();
    String qualities = cell();
    if (letters.equals("*")) {
      letters = "";
    } else if (!qualities.equals("*") && qualities.length() != letters.length()) {
      throw text.error(
          "read %s has %s bases but %s qualities; the file may be damaged or cut short"
              .formatted(quote(name), letters.length(), qualities.length()));
    }
    for (int i = 0; i < letters.length(); i++) {
      char letter = letters.charAt(i);
      if (!Letters.isNucleotide(letter) && letter != '=' && letter != '.') {
        throw text.error(
            "in read " + quote(name) + ", " + Letters.complaint(String.valueOf(letter)));
      }
    }
    text.nextLine();
    return new Alignment(name, flags, Bases.codes(letters));
  }

  private String cell() {
    text.skipSpaces();
    String cell = text.word(LONGEST_CELL, "a column");
    if (cell.isEmpty()) {
      throw text.error("SAM has 11 columns or more, but this line has fewer; it may be cut short");
    }
    return cell;
  }
}
