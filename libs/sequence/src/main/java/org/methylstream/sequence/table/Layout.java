package org.methylstream.sequence.table;

import static org.methylstream.sequence.InputException.quote;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.methylstream.sequence.text.Text;

/**
 * Where a table keeps its sequences and labels.
 *
 * @param header the header's cells; none if the table starts with its data
 * @param firstLine the line that showed the layout, which the cursor has not left
 */
record Layout(CSVFormat format, List<String> header, int sequence, int label, String firstLine) {
  static final int LONGEST_LINE = 1 << 20;
  private static final int MOST_TITLE_LINES = 100;
  private static final List<Character> SEPARATORS = List.of('\t', ',', ';', '|', ' ');
  private static final Pattern SEQUENCE = Pattern.compile("(?i)[ACGTUN]{15,}");
  private static final Pattern PADDING = Pattern.compile("[\\s\\p{Z}\\p{Cf}]");

  /** The usual names come first: with one of them present, the others mean something else. */
  private static final List<Set<String>> SEQUENCE_NAMES =
      List.of(Set.of("seq", "sequence"), Set.of("seqs", "sequences", "window", "kmer", "rna"));

  private static final List<Set<String>> LABEL_NAMES =
      List.of(Set.of("label"), Set.of("labels", "class", "target", "y", "modified"));

  /** Passes any title, up to the header or the first row of a table of two unnamed columns. */
  static Layout find(Text text) {
    while (text.line() <= MOST_TITLE_LINES && text.peek() != Text.END) {
      if (text.peek() == '>') {
        throw text.error("this is FASTA, not a table with the columns seq and label");
      }
      String line = text.restOfLine(LONGEST_LINE);
      for (char separator : SEPARATORS) {
        CSVFormat format = format(separator);
        List<String> cells = split(line, format);
        // A title such as "sequence and label table" splits at spaces too; R's header is quoted.
        if (separator == ' ' && cells.size() > 2 && !line.startsWith("\"")) {
          continue;
        }
        int sequence = column(cells, SEQUENCE_NAMES, text);
        int label = column(cells, LABEL_NAMES, text);
        if (sequence >= 0 && label >= 0) {
          return new Layout(format, cells, sequence, label, line);
        }
      }
      if (SEQUENCE.matcher(line).find()) {
        return unnamed(line, text);
      }
      text.nextLine();
    }
    throw noHeader(text);
  }

  private static Layout unnamed(String line, Text text) {
    for (char separator : SEPARATORS) {
      List<String> cells = split(line, format(separator));
      for (int sequence = 0; cells.size() == 2 && sequence < 2; sequence++) {
        if (SEQUENCE.matcher(cells.get(sequence)).matches()
            && Label.of(cells.get(1 - sequence)) != Label.UNKNOWN) {
          return new Layout(format(separator), List.of(), sequence, 1 - sequence, line);
        }
      }
    }
    throw noHeader(text);
  }

  private static RuntimeException noHeader(Text text) {
    return text.error(
        "no header row so far names the columns seq (or sequence) and label; add or rename them");
  }

  private static CSVFormat format(char separator) {
    return CSVFormat.DEFAULT
        .builder()
        .setDelimiter(separator)
        .setIgnoreSurroundingSpaces(true)
        .get();
  }

  private static List<String> split(String line, CSVFormat format) {
    try (CSVParser parser = CSVParser.parse(line, format)) {
      return parser.stream().findFirst().map(Layout::cells).orElse(List.of());
    } catch (IOException | UncheckedIOException _) {
      // Its quotes do not fit this separator, so the line is a title or has another one.
      return List.of();
    }
  }

  /** A row's cells without their white space, which no name, label or base needs. */
  static List<String> cells(CSVRecord row) {
    return row.stream().map(cell -> PADDING.matcher(cell).replaceAll("")).toList();
  }

  private static int column(List<String> cells, List<Set<String>> tiers, Text text) {
    for (Set<String> names : tiers) {
      int[] found =
          IntStream.range(0, cells.size())
              .filter(i -> names.contains(cells.get(i).toLowerCase(Locale.ROOT).replace("#", "")))
              .toArray();
      if (found.length > 1) {
        throw text.error(
            "the columns %s and %s could each be meant; rename one"
                .formatted(quote(cells.get(found[0])), quote(cells.get(found[1]))));
      }
      if (found.length == 1) {
        return found[0];
      }
    }
    return -1;
  }

  /** R's write.table gives each row a name, and the header no cell above it. */
  int rowNameCells(List<String> row) {
    return !header.isEmpty() && row.size() == header.size() + 1 && !row.getLast().isEmpty() ? 1 : 0;
  }

  int width() {
    return Math.max(header.size(), 2);
  }
}
