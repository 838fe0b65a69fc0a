package org.methylstream.genome.sites;

import static org.methylstream.sequence.InputException.quote;

import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import org.methylstream.genome.Coordinates;
import org.methylstream.genome.Intervals;
import org.methylstream.genome.Strand;
import org.methylstream.sequence.text.Text;

/** The positions that one line of BED names: its interval, or in BED12 its blocks. */
record BedLine(String name, Strand strand, Intervals positions) {
  private static final int STRAND = 5;
  private static final int BLOCK_SIZES = 10;
  private static final int BLOCK_STARTS = 11;
  private static final Pattern SPACES = Pattern.compile("\\h+");
  private static final Pattern CSV_ROW = Pattern.compile("[^\\t ,;]*[,;].*");

  /** Tabs are the rule, spaces are allowed, and a spreadsheet saves commas or semicolons. */
  static List<String> cells(String line) {
    String[] cells = line.split("\t", -1);
    if (cells.length < 3) {
      cells =
          CSV_ROW.matcher(line).matches()
              ? line.split(line.contains(";") ? ";" : ",", -1)
              : SPACES.split(line);
    }
    return Arrays.stream(cells).map(cell -> cell.replace("\"", "").strip()).toList();
  }

  /** Errors name the line that {@code text} is on. */
  static BedLine parse(List<String> cells, Text text) {
    if (cells.size() < 3 || cells.getFirst().isEmpty()) {
      throw text.error(
          "BED needs a name, a start and an end, but this line is "
              + quote(String.join(" ", cells)));
    }
    int start = Coordinates.parse(cells.get(1), 0, "start (column 2)", text);
    int end = Coordinates.parse(cells.get(2), 0, "end (column 3)", text);
    if (end < start) {
      throw text.error("the start, %s, is after the end, %s".formatted(start, end));
    }
    if (end == start) {
      throw text.error(
          "start and end are both %s, which names no base. BED starts from 0: write base %s as %s to %s"
              .formatted(start, Math.max(1, end), Math.max(0, end - 1), Math.max(1, end)));
    }
    boolean hasBlocks =
        cells.size() > BLOCK_STARTS && cells.get(BLOCK_SIZES).matches("\\d+,[\\d,]*");
    return new BedLine(
        cells.getFirst(),
        strand(cells, text),
        hasBlocks ? blocks(cells, start, end, text) : Intervals.of(start, end));
  }

  private static Strand strand(List<String> cells, Text text) {
    if (cells.size() > STRAND) {
      return Strand.parse(cells.get(STRAND), STRAND + 1, text);
    }
    // People leave out the name or the score. A sign there can only be the strand.
    return cells.stream()
        .skip(3)
        .map(Strand::parse)
        .filter(strand -> strand == Strand.FORWARD || strand == Strand.REVERSE)
        .findFirst()
        .orElse(Strand.UNKNOWN);
  }

  private static Intervals blocks(List<String> cells, int start, int end, Text text) {
    List<Integer> sizes = numbers(cells.get(BLOCK_SIZES), "block size (column 11)", text);
    List<Integer> starts = numbers(cells.get(BLOCK_STARTS), "block start (column 12)", text);
    if (sizes.size() != starts.size()) {
      throw text.error(
          "there are %s block sizes but %s block starts".formatted(sizes.size(), starts.size()));
    }
    Intervals.Builder blocks = new Intervals.Builder();
    for (int i = 0; i < sizes.size(); i++) {
      if ((long) start + starts.get(i) + sizes.get(i) > end) {
        throw text.error("block %s runs past the end, %s".formatted(i + 1, end));
      }
      blocks.add(start + starts.get(i), start + starts.get(i) + sizes.get(i));
    }
    return blocks.build();
  }

  private static List<Integer> numbers(String list, String what, Text text) {
    return Arrays.stream(list.split(",", 0))
        .map(number -> Coordinates.parse(number, 0, what, text))
        .toList();
  }
}
