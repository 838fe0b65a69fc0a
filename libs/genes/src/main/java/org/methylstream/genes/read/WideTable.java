package org.methylstream.genes.read;

import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * A row for each gene and a column for each feature. Harmonizome's matrix has three header rows, of
 * which the first names the features, and three columns of labels.
 */
final class WideTable {
  private static final int HARMONIZOME_LABELS = 3;
  private static final Pattern IDENTIFIER =
      Pattern.compile("|id|index|(ncbi|entrez|hgnc)?(gene)?id|entrez(gene)?|unnamed\\d+");

  /** Harmonizome's last header row, and the rows that a spreadsheet's user adds at the foot. */
  private static final Set<String> NO_GENES =
      Set.of("genesym", "total", "grand total", "sum", "mean", "average");

  private WideTable() {}

  static void read(TextTable table, Triplets into) {
    Optional<List<String>> harmonizome =
        table.header(
            row -> row.size() > HARMONIZOME_LABELS && row.subList(0, 2).equals(List.of("#", "#")));
    List<String> header = harmonizome.orElseGet(() -> plainHeader(table));
    int gene = harmonizome.isPresent() ? 0 : geneColumn(table, header);
    List<List<String>> sample = table.sample();
    int[] columns = new int[header.size()];
    Set<String> seen = new HashSet<>();
    for (int i = 0; i < columns.length; i++) {
      String name = header.get(i);
      boolean label =
          harmonizome.isPresent() ? i < HARMONIZOME_LABELS : i == gene || isLabel(name, i, sample);
      if (label && i != gene && harmonizome.isEmpty() && !name.isEmpty()) {
        into.textColumns().add(name);
      }
      columns[i] =
          label ? -1 : into.column(seen.add(name) ? name : name + " (column " + (i + 1) + ")");
    }
    Numbers numbers = new Numbers(table);

    table.forEach(
        header,
        row -> {
          String symbol = TextTable.cell(row, gene);
          if (NO_GENES.contains(symbol.toLowerCase(Locale.ROOT)) || Numbers.isMissing(symbol)) {
            return;
          }
          if (row.size() > columns.length
              && TextTable.filled(row.subList(columns.length, row.size())) > 0) {
            throw table.error(
                "the row has %s cells and the header %s".formatted(row.size(), columns.length));
          }
          int number = into.row(symbol);
          for (int i = 0; i < Math.min(columns.length, row.size()); i++) {
            if (columns[i] >= 0) {
              into.add(number, columns[i], numbers.read(row.get(i)));
            }
          }
        });
  }

  private static List<String> plainHeader(TextTable table) {
    return table
        .header(row -> TextTable.filled(row) > 1 && GeneList.isHeader(row))
        .orElseGet(() -> table.overRowNames(unnamedHeader(table)));
  }

  private static List<String> unnamedHeader(TextTable table) {
    table.skipTitle();
    List<String> header = table.take();
    if (header.size() > 1
        && !header.getFirst().isEmpty()
        && header.stream().skip(1).anyMatch(Numbers::isNumber)
        && header.stream()
            .skip(1)
            .allMatch(cell -> Numbers.isNumber(cell) || Numbers.isMissing(cell))) {
      throw table.error(
          "the table seems to have no header; add a row with 'gene' and the features' names");
    }
    return header;
  }

  /** The one named so, or else the first that does not merely count the rows. */
  private static int geneColumn(TextTable table, List<String> header) {
    int named = TextTable.column(header, GeneList.HEADINGS);
    List<List<String>> sample = table.sample();
    return named >= 0 ? named : !isText(0, sample) && isText(1, sample) ? 1 : 0;
  }

  private static boolean isLabel(String name, int column, List<List<String>> sample) {
    return name.isEmpty()
        || (!TextTable.plain(name).isEmpty() && IDENTIFIER.matcher(TextTable.plain(name)).matches())
        || isText(column, sample);
  }

  /** A cell that starts as a number does is a faulty number, which must not hide its column. */
  private static boolean isText(int column, List<List<String>> sample) {
    int words = 0;
    int others = 0;
    for (List<String> row : sample) {
      String cell = TextTable.cell(row, column);
      if (!Numbers.isMissing(cell)) {
        boolean word = Character.isLetter(cell.charAt(0)) && !Numbers.isNumber(cell);
        words += word ? 1 : 0;
        others += word ? 0 : 1;
      }
    }
    return words > others;
  }
}
