package org.methylstream.genes.read;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Reads a list of symbols: one a line, all on one line, or a table's column of genes. */
public final class GeneList {
  /** The names of a column of symbols, the surest first. */
  static final List<String> HEADINGS =
      List.of(
          "genesymbol",
          "genesymbols",
          "genesym",
          "hgncsymbol",
          "approvedsymbol",
          "symbol",
          "symbols",
          "gene",
          "genes",
          "genename",
          "knowngenes");

  private static final int MOST_ROWS = 100_000;

  private GeneList() {}

  static boolean isHeader(List<String> row) {
    return TextTable.column(row, HEADINGS) >= 0
        && !row.getFirst().startsWith("# ")
        && !row.getFirst().equals("#");
  }

  /** The rows of a list, in which only the first cell is sure to be a symbol. */
  public static List<List<String>> rows(Path file) {
    List<List<String>> rows = new ArrayList<>();
    try (TextTable table = new TextTable(file)) {
      List<String> header =
          table
              .header(row -> TextTable.filled(row) > 1 && isHeader(row))
              .or(() -> table.header(GeneList::isHeader))
              .orElse(List.of());
      int column = TextTable.column(header, HEADINGS);
      table.forEach(
          header,
          row -> {
            List<String> cells = column < 0 ? row : List.of(TextTable.cell(row, column));
            rows.add(cells.stream().filter(cell -> !cell.isEmpty()).toList());
            if (rows.size() > MOST_ROWS) {
              throw table.error("a list of known genes cannot have so many rows");
            }
          });
    }
    rows.removeIf(List::isEmpty);
    return rows.size() == 1 ? rows.getFirst().stream().map(List::of).toList() : rows;
  }
}
