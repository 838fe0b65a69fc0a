package org.methylstream.genes.read;

import java.util.List;
import java.util.function.IntPredicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * A row for each gene and feature. Harmonizome's classic layout calls them source and target, and
 * has a second header row. Its later one has the symbol, the gene's id, the feature and its id.
 */
final class EdgeList {
  private static final List<String> FEATURES =
      List.of("target", "feature", "attribute", "term", "geneset", "set", "pathway", "tissue");
  private static final List<String> WEIGHTS =
      List.of("weight", "threshold", "thresholdvalue", "value", "score", "standardizedvalue");
  private static final List<String> GENE_IDS = List.of("geneid", "ncbigeneid", "entrezgeneid");

  private static final Pattern NO_FEATURE = Pattern.compile("|.*id|.*desc");
  private static final int MOST_COLUMNS = 12;

  private EdgeList() {}

  /** Not that of a wide table with a column of notes, whose other numbers would be lost. */
  static boolean isHeader(List<String> row, List<String> example) {
    if (row.size() > MOST_COLUMNS || gene(row) < 0 || feature(row) < 0) {
      return false;
    }
    int rowNames = example.size() == row.size() + 1 && !example.getLast().isEmpty() ? 1 : 0;
    IntPredicate numeric = i -> Numbers.isNumber(TextTable.cell(example, i + rowNames));
    long values =
        IntStream.range(0, row.size())
            .filter(i -> i != gene(row) && numeric.test(i))
            .mapToObj(i -> TextTable.plain(row.get(i)))
            .filter(name -> !NO_FEATURE.matcher(name).matches() && !WEIGHTS.contains(name))
            .count();
    return values == 0
        || (values == 1 && TextTable.filled(row) == 3 && !numeric.test(feature(row)));
  }

  private static int gene(List<String> header) {
    int named = TextTable.column(header, GeneList.HEADINGS);
    return named >= 0 ? named : TextTable.column(header, List.of("source"));
  }

  private static int feature(List<String> header) {
    int named = TextTable.column(header, FEATURES);
    int id = TextTable.column(header, GENE_IDS);
    boolean later = id >= 0 && TextTable.plain(TextTable.cell(header, id + 2)).endsWith("id");
    return later ? id + 1 : named;
  }

  static void read(TextTable table, List<String> header, Triplets into) {
    int gene = gene(header);
    int feature = feature(header);
    int weight = weight(table, header, feature);
    Numbers numbers = new Numbers(table);
    table.forEach(
        header,
        row -> {
          String symbol = TextTable.cell(row, gene);
          if (symbol.equalsIgnoreCase("GeneSym") || Numbers.isMissing(symbol)) {
            return;
          }
          if (TextTable.cell(row, feature).isEmpty() || TextTable.filled(row) > header.size()) {
            throw table.error(
                "the row needs a gene and a feature under the header's %s columns"
                    .formatted(header.size()));
          }
          into.add(
              into.row(symbol),
              into.column(row.get(feature)),
              weight < 0 ? 1 : numbers.read(TextTable.cell(row, weight)));
        });
  }

  /**
   * The column named so, or else the only one beside the gene and the feature if it has numbers.
   */
  private static int weight(TextTable table, List<String> header, int feature) {
    int named = TextTable.column(header, WEIGHTS);
    boolean third =
        TextTable.filled(header) == 3
            && !TextTable.plain(TextTable.cell(header, feature + 1)).endsWith("id")
            && table.sample().stream()
                .anyMatch(row -> Numbers.isNumber(TextTable.cell(row, feature + 1)));
    return named < 0 && third ? feature + 1 : named;
  }
}
