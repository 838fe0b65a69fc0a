package org.methylstream.genes.read;

import it.unimi.dsi.fastutil.floats.FloatArrayList;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.methylstream.sequence.InputException;

/**
 * Reads an undirected network: two columns of genes and perhaps one of scores, as in STRING's links
 * files and its web site's exports.
 */
public final class NetworkFile {
  private static final int MOST_EDGES = 100_000_000;
  private static final List<String> SCORES =
      List.of("combinedscore", "score", "weight", "confidence");
  private static final List<String> FIRST =
      List.of(
          "preferrednamea",
          "officialsymbolinteractora",
          "symbola",
          "protein1",
          "proteina",
          "node1",
          "gene1",
          "genea");
  private static final List<String> SECOND =
      List.of(
          "preferrednameb",
          "officialsymbolinteractorb",
          "symbolb",
          "protein2",
          "proteinb",
          "node2",
          "gene2",
          "geneb");
  private static final List<String> STRING_COLUMNS = List.of("combinedscore", "preferrednamea");
  private static final Pattern STRING_ID = Pattern.compile("\\d+\\.[A-Za-z]\\S*");

  /** What the scores are. Without any, each is 1. */
  public enum Scale {
    NONE,
    STRING,
    OTHER
  }

  /** The edges as listed, so perhaps in both directions. */
  public record Edges(List<String> nodes, int[] from, int[] to, float[] scores, Scale scale) {}

  private NetworkFile() {}

  static boolean isHeader(List<String> row) {
    return TextTable.column(row, FIRST) >= 0
        && TextTable.column(row, SECOND) >= 0
        && row.size() < 50;
  }

  private static boolean isGenericHeader(List<String> row) {
    String all = TextTable.plain(String.join("", row));
    return TextTable.column(row, SCORES) > 1
        || all.startsWith("sourcetarget")
        || all.startsWith("fromto");
  }

  /** {@code info} is STRING's table of the names of its proteins. */
  public static Edges read(Path file, @Nullable Path info) {
    Map<String, String> names = info == null ? Map.of() : proteinNames(info);
    Names nodes = new Names();
    IntArrayList from = new IntArrayList();
    IntArrayList to = new IntArrayList();
    FloatArrayList scores = new FloatArrayList();
    try (TextTable table = new TextTable(file)) {
      List<String> header = header(table);
      int first =
          isHeader(header) ? TextTable.column(header, FIRST) : header.indexOf("") == 0 ? 1 : 0;
      int second = isHeader(header) ? TextTable.column(header, SECOND) : first + 1;
      int score = scoreColumn(table, header, second);
      Numbers numbers = new Numbers(table);
      table.forEach(
          header,
          row -> {
            if (TextTable.cell(row, first).isEmpty() || TextTable.cell(row, second).isEmpty()) {
              throw table.error("an edge needs two genes");
            }
            double value = score < 0 ? 1 : numbers.read(TextTable.cell(row, score));
            if (!(value >= 0 && value <= Float.MAX_VALUE)) {
              throw table.error("the edge's score must be a number, 0 or more");
            }
            if (from.size() == MOST_EDGES) {
              throw table.error("the network has more than " + MOST_EDGES + " edges, the limit");
            }
            from.add(nodes.number(row.get(first)));
            to.add(nodes.number(row.get(second)));
            scores.add((float) value);
          });
      if (info == null
          && !from.isEmpty()
          && nodes.list().stream().allMatch(STRING_ID.asMatchPredicate())) {
        throw new InputException(
            file
                + " names proteins by STRING's ids; add its protein.info file with --network-info");
      }
      return new Edges(
          nodes.list().stream().map(node -> names.getOrDefault(node, node)).toList(),
          from.toIntArray(),
          to.toIntArray(),
          scores.toFloatArray(),
          score < 0
              ? Scale.NONE
              : TextTable.column(header, STRING_COLUMNS) < 0 ? Scale.OTHER : Scale.STRING);
    }
  }

  /** Empty where the file starts with its edges. */
  private static List<String> header(TextTable table) {
    Optional<List<String>> named = table.header(row -> isHeader(row) || isGenericHeader(row));
    if (named.isPresent()) {
      return named.get();
    }
    table.skipTitle();
    List<List<String>> rows = table.sample();
    boolean words =
        !Numbers.isNumber(TextTable.cell(rows.getFirst(), 2))
            && Numbers.isNumber(TextTable.cell(rows.getLast(), 2));
    return words ? table.take() : List.of();
  }

  private static int scoreColumn(TextTable table, List<String> header, int second) {
    int named = TextTable.column(header, SCORES);
    List<List<String>> rows = table.sample();
    if (named >= 0 || rows.isEmpty()) {
      return named;
    }
    List<String> row = rows.getLast();
    int[] numeric =
        IntStream.range(second + 1, row.size()).filter(i -> Numbers.isNumber(row.get(i))).toArray();
    if (numeric.length > 1) {
      throw table.error(
          "several columns hold numbers; name the one with the edges' scores 'score'");
    }
    return numeric.length == 0 ? -1 : numeric[0];
  }

  private static Map<String, String> proteinNames(Path info) {
    Map<String, String> names = new HashMap<>();
    try (TextTable table = new TextTable(info)) {
      List<String> wanted = List.of("preferredname");
      List<String> header =
          table
              .header(row -> TextTable.column(row, wanted) > 0)
              .orElseThrow(
                  () ->
                      table.error(
                          "STRING's protein.info file has ids, then a column preferred_name"));
      int name = TextTable.column(header, wanted);
      table.forEach(header, row -> names.put(row.getFirst(), TextTable.cell(row, name)));
    }
    names.values().removeIf(String::isEmpty);
    return names;
  }
}
