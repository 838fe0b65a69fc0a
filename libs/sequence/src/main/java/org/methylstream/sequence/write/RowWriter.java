package org.methylstream.sequence.write;

import java.util.List;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.methylstream.sequence.Row;

/** Renders result rows, a line each. It holds no state, so any thread may use it. */
public final class RowWriter {
  /** What a model says of a site, wherever that is. */
  public static final List<String> VERDICT_COLUMNS =
      List.of("base", "modification", "score", "p_value", "call", "filter");

  private final TableFormat format;
  private final List<String> columns;
  private final BiConsumer<Row, Cells> moreCells;
  private final boolean window;

  /** {@code window} says whether the rows carry their window's bases. */
  public RowWriter(TableFormat format, boolean window) {
    this(format, window, List.of(), (_, _) -> {});
  }

  /** With more columns, which {@code moreCells} fills, after the usual ones. */
  public RowWriter(
      TableFormat format,
      boolean window,
      List<String> moreColumns,
      BiConsumer<Row, Cells> moreCells) {
    this.format = format;
    this.window = window;
    this.moreCells = moreCells;
    columns =
        Stream.of(
                List.of("sequence", "position"),
                VERDICT_COLUMNS,
                List.of("model"),
                moreColumns,
                window ? List.of("window") : List.<String>of())
            .flatMap(List::stream)
            .toList();
  }

  /** The header row; nothing for JSON Lines. */
  public byte[] header() {
    return new Cells(format, columns, 1).header().toBytes();
  }

  public byte[] render(List<Row> rows) {
    // A GENCODE id is longer than all the other cells together.
    long textBytes = 0;
    for (Row row : rows) {
      textBytes += row.sequence().length() + (row.window() == null ? 0 : row.window().length());
    }
    Cells cells = new Cells(format, columns, rows.size(), Math.toIntExact(textBytes));
    for (Row row : rows) {
      write(row, cells);
    }
    return cells.toBytes();
  }

  /** Fills the {@link #VERDICT_COLUMNS}. */
  public static void writeVerdict(Row row, Cells cells) {
    cells
        .letter(row.base())
        .text(row.modification())
        .decimal(row.score(), Row.SCORE_DECIMALS)
        .decimal(row.pValue(), Row.P_VALUE_DECIMALS)
        .word(row.call() ? "yes" : "no")
        .word(row.filter().label());
  }

  private void write(Row row, Cells cells) {
    cells.text(row.sequence()).integer(row.position());
    writeVerdict(row, cells);
    cells.text(row.model());
    moreCells.accept(row, cells);
    if (window) {
      cells.word(row.window() == null ? "" : row.window());
    }
  }
}
