package org.methylstream.sequence.table;

import static org.methylstream.sequence.InputException.quote;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.methylstream.sequence.Bases;
import org.methylstream.sequence.InputException;
import org.methylstream.sequence.TooLargeException;
import org.methylstream.sequence.read.Letters;
import org.methylstream.sequence.text.Input;
import org.methylstream.sequence.text.Text;

/** Reads a table with a column of sequences and a column of labels, plain or gzip. */
public final class LabelledTable {
  private static final int MOST_ROWS = 10_000_000;

  private final Text text;
  private final Layout layout;
  private final List<LabelledSequence> rows = new ArrayList<>();
  private final Set<Label> labelsSeen = EnumSet.noneOf(Label.class);
  private long line;
  private int rowNameCells;

  private LabelledTable(Text text) {
    this.text = text;
    layout = Layout.find(text);
  }

  /** The rows in file order; at least one. */
  public static List<LabelledSequence> read(Path file) {
    return read(Input.open(file));
  }

  public static List<LabelledSequence> read(Input input) {
    try (Text text = new Text(input)) {
      return new LabelledTable(text).readRows();
    }
  }

  private List<LabelledSequence> readRows() {
    long linesAbove = text.line() - 1;
    RemainingLines lines = new RemainingLines(text, layout.firstLine());
    try (CSVParser parser = CSVParser.parse(lines, layout.format())) {
      for (CSVRecord row : parser) {
        line = linesAbove + parser.getCurrentLineNumber();
        add(Layout.cells(row));
        lines.startRow();
      }
    } catch (IOException | UncheckedIOException _) {
      line = Math.max(line, linesAbove) + 1;
      throw error("a quote in the row that starts here is not closed, or has text after it");
    }
    if (rows.isEmpty()) {
      throw error("the table has a header and no rows");
    }
    return rows;
  }

  private void add(List<String> row) {
    if (row.stream().allMatch(String::isEmpty) || row.equals(layout.header()) || isComment(row)) {
      return;
    }
    if (rows.isEmpty()) {
      rowNameCells = layout.rowNameCells(row);
    }
    List<String> cells = row.subList(rowNameCells, row.size());
    if (cells.size() <= Math.max(layout.sequence(), layout.label())
        || !cells.stream().skip(layout.width()).allMatch(String::isEmpty)) {
      throw error(
          "the row has %s cells where %s are expected, separated by %s"
              .formatted(
                  row.size(),
                  layout.width() + rowNameCells,
                  layout.format().getDelimiterString().equals("\t")
                      ? "tabs"
                      : quote(layout.format().getDelimiterString())));
    }
    if (rows.size() == MOST_ROWS) {
      throw new TooLargeException(text.name() + " has more than " + MOST_ROWS + " rows, the limit");
    }
    rows.add(
        new LabelledSequence(
            line, bases(cells.get(layout.sequence())), isPositive(cells.get(layout.label()))));
  }

  /** A row whose id starts with the mark, or a spreadsheet's {@code #N/A}, is no comment. */
  private static boolean isComment(List<String> row) {
    return row.getFirst().startsWith("#")
        && row.stream().allMatch(cell -> Label.of(cell) == Label.UNKNOWN)
        && !row.getFirst().matches("#(N/A|[A-Z/0]+[!?])");
  }

  private byte[] bases(String cell) {
    if (cell.isEmpty() || cell.equals("NA")) {
      throw error("the sequence is missing; fill it in or delete the row");
    }
    for (int i = 0; i < cell.length(); i++) {
      if (!Letters.isNucleotide(cell.charAt(i))) {
        throw error(
            "in the sequence %s, %s"
                .formatted(
                    quote(cell), Letters.complaint(Character.toString(cell.codePointAt(i)))));
      }
    }
    return Bases.codes(cell);
  }

  private boolean isPositive(String cell) {
    Label label = Label.of(cell);
    if (label == Label.UNKNOWN) {
      throw error(
          (cell.isEmpty() ? "the label is missing" : "the label is " + quote(cell))
              + "; write 1 or 0, TRUE or FALSE, or positive or negative");
    }
    labelsSeen.add(label);
    if (labelsSeen.size() > 2 || (labelsSeen.size() == 2 && !labelsSeen.contains(Label.POSITIVE))) {
      throw error("the labels include both -1 and another negative; use one for unmodified sites");
    }
    return label == Label.POSITIVE;
  }

  private InputException error(String problem) {
    return InputException.at(text.name(), line, problem);
  }
}
