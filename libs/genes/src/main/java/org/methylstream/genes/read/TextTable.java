package org.methylstream.genes.read;

import com.google.common.base.CharMatcher;
import com.google.common.collect.HashMultiset;
import com.google.common.collect.Lists;
import com.google.common.collect.Multiset;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.methylstream.sequence.InputException;
import org.methylstream.sequence.text.Input;
import org.methylstream.sequence.text.Text;

/**
 * The rows of a text table, plain or gzip, whose separator is told from its first lines. Cells are
 * trimmed, and rows with nothing in them are passed over.
 */
final class TextTable implements AutoCloseable {
  private static final int LONGEST_LINE = 1 << 26;
  private static final int SAMPLE = 40;
  private static final String SEPARATORS = "\t;,| ";
  private static final Pattern NOT_IN_A_NAME = Pattern.compile("[^a-z0-9]");

  private record Line(long number, String text) {}

  private final Text text;
  private final Deque<Line> ahead = new ArrayDeque<>();
  private final char separator;
  private long line = 1;

  TextTable(Path file) {
    text = new Text(Input.open(file));
    while (ahead.size() < SAMPLE && readLine()) {}
    if (ahead.isEmpty()) {
      text.close();
      throw new InputException(text.name() + " is empty");
    }
    separator = likeliestSeparator();
  }

  /** A column's name without case, spaces or punctuation. */
  static String plain(String name) {
    return NOT_IN_A_NAME.matcher(name.toLowerCase(Locale.ROOT)).replaceAll("");
  }

  /** The place of the first of these {@link #plain} names that a header has, or -1. */
  static int column(List<String> header, List<String> names) {
    List<String> cells = header.stream().map(TextTable::plain).toList();
    return names.stream().mapToInt(cells::indexOf).filter(i -> i >= 0).findFirst().orElse(-1);
  }

  /** Empty where the row ends before it. */
  static String cell(List<String> row, int column) {
    return column < row.size() ? row.get(column) : "";
  }

  static int filled(List<String> row) {
    return (int) row.stream().filter(cell -> !cell.isEmpty()).count();
  }

  char separator() {
    return separator;
  }

  /** The first few of the rows still to come. */
  List<List<String>> sample() {
    return ahead.stream().map(next -> split(next.text, separator)).toList();
  }

  /** Passes any title, up to and including the first row of the sample that is such a header. */
  Optional<List<String>> header(Predicate<List<String>> test) {
    Optional<List<String>> header = sample().stream().filter(test).findFirst();
    header.ifPresent(
        found -> {
          while (!take().equals(found)) {}
        });
    return header.map(this::overRowNames);
  }

  /** A header with a cell above the row names too, which R leaves out. */
  List<String> overRowNames(List<String> header) {
    List<List<String>> rows = sample();
    long longer =
        rows.stream()
            .filter(row -> row.size() == header.size() + 1 && !row.getLast().isEmpty())
            .count();
    return !header.isEmpty() && 2 * longer > rows.size()
        ? Stream.concat(Stream.of(""), header.stream()).toList()
        : header;
  }

  /** Passes a title, which is known by being much narrower than the rows below it. */
  void skipTitle() {
    List<List<String>> rows = sample();
    int width = rows.isEmpty() ? 0 : rows.getLast().size();
    while (ahead.size() > 1) {
      List<String> row = split(ahead.getFirst().text, separator);
      boolean comment = row.getFirst().startsWith("#") && row.size() != width;
      if (!comment && 2 * filled(row) > width) {
        return;
      }
      take();
    }
  }

  /** Gives each remaining row but comments, and repeats of the header where files were joined. */
  void forEach(List<String> header, Consumer<List<String>> action) {
    while (!ahead.isEmpty() || readLine()) {
      List<String> row = take();
      if (!row.getFirst().startsWith("#") && !row.equals(header)) {
        // Between tabs, a quote past the first cell may be part of a note.
        if (isOpenQuote(separator == '\t' ? row.getFirst() : row.getLast())) {
          throw error("a quote is not closed on its line; take the line break out of the cell");
        }
        action.accept(row);
      }
    }
  }

  private static boolean isOpenQuote(String cell) {
    return cell.lastIndexOf('"') == 0;
  }

  /** The next row of the sample. */
  List<String> take() {
    Line next = ahead.removeFirst();
    line = next.number;
    return split(next.text, separator);
  }

  /** About the row given last. */
  InputException error(String problem) {
    return InputException.at(text.name(), line, problem);
  }

  private boolean readLine() {
    while (text.peek() != Text.END) {
      Line next = new Line(text.line(), text.restOfLine(LONGEST_LINE));
      text.nextLine();
      for (int i = 0; i < next.text.length(); i++) {
        char character = next.text.charAt(i);
        if (!isPadding(character) && character != '"' && SEPARATORS.indexOf(character) < 0) {
          return ahead.add(next);
        }
      }
    }
    return false;
  }

  /** Tabs if most lines have them, else what parts the most lines, and then most evenly. */
  private char likeliestSeparator() {
    char best = '\t';
    int bestScore = 0;
    for (char candidate : Lists.charactersOf(SEPARATORS)) {
      Multiset<Integer> widths = HashMultiset.create();
      ahead.stream()
          .map(next -> split(next.text, candidate).size())
          .filter(width -> width > 1)
          .forEach(widths::add);
      if (2 * widths.size() < ahead.size()) {
        continue;
      }
      if (candidate == '\t' || (candidate == ' ' && bestScore > 0)) {
        break;
      }
      int score = widths.size() + widths.stream().mapToInt(widths::count).max().orElse(0);
      if (score > bestScore) {
        best = candidate;
        bestScore = score;
      }
    }
    return best;
  }

  private static List<String> split(String whole, char separator) {
    String line = separator == ' ' ? CharMatcher.is(' ').trimAndCollapseFrom(whole, ' ') : whole;
    List<String> cells = new ArrayList<>();
    boolean quoted = false;
    for (int from = 0, to; from <= line.length(); from = to + 1) {
      to = line.indexOf(separator, from);
      to = to < 0 ? line.length() : to;
      cells.add(trimmed(line, from, to));
      quoted |= cells.getLast().startsWith("\"");
    }
    return quoted ? unquoted(line, separator).orElse(cells) : cells;
  }

  /** Empty where the quotes are no CSV quoting but part of the text, as in STRING's notes. */
  private static Optional<List<String>> unquoted(String line, char separator) {
    CSVFormat format =
        CSVFormat.DEFAULT
            .builder()
            .setDelimiter(separator)
            .setIgnoreSurroundingSpaces(separator != ' ' && separator != '\t')
            .get();
    try (CSVParser parser = CSVParser.parse(line, format)) {
      return parser.stream()
          .findFirst()
          .map(row -> row.stream().map(cell -> trimmed(cell, 0, cell.length())).toList());
    } catch (IOException | UncheckedIOException _) {
      return Optional.empty();
    }
  }

  private static String trimmed(String line, int from, int to) {
    while (from < to && isPadding(line.charAt(from))) {
      from++;
    }
    while (from < to && isPadding(line.charAt(to - 1))) {
      to--;
    }
    return line.substring(from, to);
  }

  private static boolean isPadding(char character) {
    return character <= ' '
        || (character >= 0x80
            && (Character.isSpaceChar(character)
                || Character.getType(character) == Character.FORMAT));
  }

  @Override
  public void close() {
    text.close();
  }
}
