package org.methylstream.genome.report;

import java.util.List;
import org.methylstream.genome.Strand;
import org.methylstream.sequence.Row;
import org.methylstream.sequence.write.Cells;
import org.methylstream.sequence.write.TableFormat;

/** Some lines of BED6 or bedGraph. */
final class TrackLines {
  /** A score is held as a whole number of these parts, which is all that a row shows of it. */
  private static final int SCORE_STEPS = (int) Math.pow(10, Row.SCORE_DECIMALS);

  private static final int BED_STEPS = 1000;
  private static final List<String> BED =
      List.of("chrom", "start", "end", "name", "score", "strand");
  private static final List<String> BEDGRAPH = List.of("chrom", "start", "end", "score");

  private final boolean bed;
  private final Cells cells;

  TrackLines(Format format, int lines) {
    bed = format == Format.BED;
    cells = new Cells(TableFormat.TSV, bed ? BED : BEDGRAPH, lines);
  }

  static int steps(Row row) {
    return (int) Math.round(row.score() * SCORE_STEPS);
  }

  void add(String chrom, long start, String modification, int steps, Strand strand) {
    cells.text(chrom).integer(start).integer(start + 1);
    if (bed) {
      cells
          .text(modification)
          .integer((steps * BED_STEPS + SCORE_STEPS / 2) / SCORE_STEPS)
          .letter(strand.sign());
    } else {
      cells.decimal((double) steps / SCORE_STEPS, Row.SCORE_DECIMALS);
    }
  }

  byte[] toBytes() {
    return cells.toBytes();
  }
}
