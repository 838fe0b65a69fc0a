package org.methylstream.genome.annotation;

import static org.methylstream.sequence.InputException.quote;

import java.util.Locale;
import org.methylstream.genome.Coordinates;
import org.methylstream.genome.Strand;
import org.methylstream.sequence.text.Text;

/** One line of GTF or GFF3, with its coordinates made 0-based and half-open. */
record Feature(String chrom, Kind kind, int start, int end, Strand strand, Attributes attributes) {
  private static final int COLUMNS = 9;

  enum Kind {
    EXON,
    /** A coding or untranslated stretch. These make up a transcript that lists no exons. */
    PART,
    TRANSCRIPT,
    OTHER;

    static Kind of(String type) {
      String name = type.toLowerCase(Locale.ROOT);
      return switch (name) {
        case "exon", "noncoding_exon", "pseudogenic_exon" -> EXON;
        case "cds", "start_codon", "stop_codon" -> PART;
        default -> {
          if (name.endsWith("utr")) {
            yield PART;
          }
          yield name.endsWith("rna") || name.endsWith("transcript") ? TRANSCRIPT : OTHER;
        }
      };
    }
  }

  /** Errors name the line that {@code text} is on. */
  static Feature parse(String line, Text text) {
    String[] cells = line.split("\t", COLUMNS + 1);
    if (cells.length < COLUMNS) {
      cells = line.split("\\s+", COLUMNS);
    }
    if (cells.length < COLUMNS) {
      throw text.error(
          "GTF and GFF3 have 9 columns with tabs between them, but this line is " + quote(line));
    }
    for (int i = 0; i < COLUMNS - 1; i++) {
      // R quotes every column of text.
      cells[i] = cells[i].replace("\"", "").strip();
    }
    int first = Coordinates.parse(cells[3], 1, "start (column 4)", text);
    int last = Coordinates.parse(cells[4], 1, "end (column 5)", text);
    Kind kind = Kind.of(cells[2]);
    if (last < first && kind != Kind.OTHER) {
      throw text.error("the start, %s, is after the end, %s".formatted(first, last));
    }
    Strand strand = Strand.parse(cells[6], 7, text);
    return new Feature(cells[0], kind, first - 1, last, strand, new Attributes(cells[8].strip()));
  }
}
