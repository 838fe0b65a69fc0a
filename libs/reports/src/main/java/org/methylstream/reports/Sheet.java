package org.methylstream.reports;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.methylstream.sequence.write.Cells;
import org.methylstream.sequence.write.TableFormat;

/** The data of a figure or table: one row for each point, bar or cell. */
public final class Sheet {
  private static final MathContext DIGITS = new MathContext(5);

  private final List<String> columns;
  private final List<List<@Nullable Object>> rows = new ArrayList<>();

  public Sheet(String... columns) {
    this.columns = List.of(columns);
  }

  /** The named columns of some rows. */
  public static Sheet of(List<Map<String, @Nullable Object>> rows, String... columns) {
    Sheet sheet = new Sheet(columns);
    rows.forEach(row -> sheet.add(sheet.columns.stream().map(row::get).toArray()));
    return sheet;
  }

  /** Adds a row. Fractions keep five digits, and one that is not finite counts as missing. */
  public Sheet add(@Nullable Object... cells) {
    if (cells.length != columns.size()) {
      throw new IllegalArgumentException(cells.length + " cells for the columns " + columns);
    }
    List<@Nullable Object> row = new ArrayList<>();
    for (Object cell : cells) {
      row.add(cell instanceof Double || cell instanceof Float ? rounded((Number) cell) : cell);
    }
    rows.add(row);
    return this;
  }

  private static @Nullable Double rounded(Number number) {
    double value = number.doubleValue();
    return Double.isFinite(value) ? new BigDecimal(value, DIGITS).doubleValue() : null;
  }

  public boolean isEmpty() {
    return rows.isEmpty();
  }

  List<String> columns() {
    return columns;
  }

  List<List<@Nullable Object>> rows() {
    return rows;
  }

  /** People open it in a spreadsheet, and its text may come from their input. */
  byte[] tsv() {
    Cells cells = new Cells(TableFormat.TSV, columns, rows.size()).header();
    for (List<@Nullable Object> row : rows) {
      for (Object cell : row) {
        if (cell == null) {
          cells.missing();
        } else {
          cells.text(cell instanceof String text ? TableFormat.inert(text) : cell.toString());
        }
      }
    }
    return cells.toBytes();
  }
}
