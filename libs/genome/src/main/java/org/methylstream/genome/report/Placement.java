package org.methylstream.genome.report;

import static java.util.Objects.requireNonNull;
import static org.methylstream.sequence.InputException.quote;

import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.methylstream.genome.Loci;
import org.methylstream.genome.Locus;
import org.methylstream.genome.Remarks;
import org.methylstream.genome.Strand;
import org.methylstream.sequence.Answer;
import org.methylstream.sequence.Row;
import org.methylstream.sequence.Unscored;
import org.methylstream.sequence.write.Cells;
import org.methylstream.sequence.write.RowWriter;
import org.methylstream.sequence.write.TableFormat;

/** How the scored records relate to the user's sequences, and so how a site is addressed. */
public record Placement(Frame frame, Loci loci) {
  public static final List<String> GENOME_COLUMNS =
      List.of("chrom", "chrom_position", "strand", "gene");

  public enum Frame {
    /** They are the input's own records, and have no loci. */
    RECORDS,
    /** They are excerpts of either strand of the input's records. Rows gain the strand. */
    EXCERPTS,
    /** They are transcripts. Rows gain the {@link #GENOME_COLUMNS}. */
    TRANSCRIPTS
  }

  /** The header row of {@link #render}. */
  byte[] header(TableFormat format, boolean window) {
    return writer(format, window).header();
  }

  byte[] render(List<Row> rows, TableFormat format, boolean window) {
    return writer(format, window).render(asShown(rows));
  }

  /** The rows at the positions that the user is shown. */
  public List<Row> asShown(List<Row> rows) {
    return frame == Frame.EXCERPTS ? rows.stream().map(this::inRecord).toList() : rows;
  }

  private Row inRecord(Row row) {
    return row.at(requireNonNull(loci.get(row.record())).position(row.position() - 1) + 1L);
  }

  private RowWriter writer(TableFormat format, boolean window) {
    Loci.Cursor cursor = loci.cursor();
    return switch (frame) {
      case RECORDS -> new RowWriter(format, window);
      case EXCERPTS ->
          new RowWriter(
              format,
              window,
              List.of("strand"),
              (row, cells) ->
                  cells.letter(requireNonNull(cursor.get(row.record())).strand().sign()));
      case TRANSCRIPTS ->
          new RowWriter(
              format,
              window,
              GENOME_COLUMNS,
              (row, cells) -> writeGenomeCells(cursor.get(row.record()), row.position(), cells));
    };
  }

  /** Fills the {@link #GENOME_COLUMNS} for a 1-based position in a transcript. */
  public static void writeGenomeCells(@Nullable Locus locus, long position, Cells cells) {
    if (locus == null || position > locus.length()) {
      cells.missing().missing().missing();
    } else {
      cells
          .text(locus.chrom())
          .integer(locus.position(position - 1) + 1L)
          .letter(locus.strand().sign());
    }
    if (locus == null || locus.gene().isEmpty()) {
      cells.missing();
    } else {
      cells.text(locus.gene());
    }
  }

  /** The same report, which also tells of named sites with no row and lets go of used loci. */
  public Report settling(Report report, Remarks remarks) {
    return new Report() {
      @Override
      public Step prepare(Answer answer) {
        Step step = report.prepare(answer);
        List<Unscored> unscored = answer.unscored();
        long last = answer.rows().isEmpty() ? 0 : answer.rows().getLast().record();
        return () -> {
          step.run();
          for (Unscored site : unscored) {
            tell(site, remarks);
          }
          loci.forgetBefore(last);
        };
      }

      @Override
      public void finish(Remarks closing) throws IOException {
        report.finish(closing);
      }
    };
  }

  private void tell(Unscored site, Remarks remarks) throws IOException {
    Locus locus = loci.get(site.record());
    String reason = site.skip().reason() + " (" + site.model();
    if (locus == null || site.position() > locus.length()) {
      remarks.unscored(
          site.sequence(), site.position(), site.position(), Strand.UNKNOWN, reason + ")");
      return;
    }
    if (frame == Frame.TRANSCRIPTS) {
      reason += ", position " + site.position() + " of " + quote(site.sequence());
    }
    long position = locus.position(site.position() - 1) + 1L;
    remarks.unscored(locus.chrom(), position, position, locus.strand(), reason + ")");
  }
}
