package org.methylstream.sequence.write;

import java.util.List;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.methylstream.sequence.Row;

/** Renders result rows, a line each. It holds no state, so any thread may use it. */
public final class RowWriter {
  private static final List<String> COLUMNS =
      List.of(
          "sequence",
          "position",
          "base",
          "modification",
          "score",
          "p_value",
          "call",
          "filter",
          "model");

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
        Stream.of(COLUMNS, moreColumns, window ? List.of("window") : List.<String>of())
            .flatMap(List::stream)
            .toList();
  }

  /** The header row; nothing for JSON Lines. */
  public byte[] header() {
    return new Cells(format, columns, 1).header().toBytes();
  }

  public byte[] render(List<Row> rows) {
    Cells cells = new Cells(format, columns, rows.size());
    for (Row row : rows) {
      write(row, cells);
    }
    return cells.toBytes();
  }

  private void write(Row row, Cells cells) {
    cells
        .text(row.sequence())
        .integer(row.position())
        .letter(row.base())
        .text(row.modification())
        .decimal(row.score(), Row.SCORE_DECIMALS)
        .decimal(row.pValue(), Row.P_VALUE_DECIMALS)
        .word(row.call() ? "yes" : "no")
        .word(row.filter().label())
        .text(row.model());
    moreCells.accept(row, cells);
    if (window) {
      cells.word(row.window() == null ? "" : row.window());
    }
  }
}
