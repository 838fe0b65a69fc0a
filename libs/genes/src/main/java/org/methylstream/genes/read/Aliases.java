package org.methylstream.genes.read;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * Turns symbols into approved symbols, without regard to case. An approved symbol stands for itself
 * even where it is another gene's alias. Any other symbol of several genes stands for none.
 */
public final class Aliases {
  /** No table: every symbol stands for itself. */
  public static final Aliases NONE = new Aliases(Map.of());

  private static final List<String> APPROVED =
      List.of("approvedsymbol", "approved", "currentsymbol", "officialsymbol", "symbol");
  private static final Set<String> OTHERS =
      Set.of(
          "symbol",
          "alias",
          "aliases",
          "aliassymbol",
          "aliassymbols",
          "prevsymbol",
          "previoussymbol",
          "previoussymbols",
          "synonym",
          "synonyms");
  private static final Splitter LIST =
      Splitter.on(CharMatcher.anyOf("|,")).trimResults().omitEmptyStrings();

  private final Map<String, List<String>> genes;

  private Aliases(Map<String, List<String>> genes) {
    this.genes = genes;
  }

  /** Reads pairs of {@code symbol} and {@code approved_symbol}, or one of HGNC's own tables. */
  public static Aliases read(Path file) {
    Map<String, List<String>> genes = new HashMap<>();
    Map<String, String> approved = new HashMap<>();
    try (TextTable table = new TextTable(file)) {
      List<String> header =
          table
              .header(row -> TextTable.column(row, APPROVED) >= 0 && otherColumns(row).length > 0)
              .orElseThrow(
                  () ->
                      table.error(
                          "an alias table needs a header with the columns symbol and"
                              + " approved_symbol, or HGNC's symbol, prev_symbol and alias_symbol"));
      int main = TextTable.column(header, APPROVED);
      int[] others = otherColumns(header);
      table.forEach(
          header,
          row -> {
            String gene = TextTable.cell(row, main);
            if (Numbers.isMissing(gene)) {
              return;
            }
            approved.putIfAbsent(key(gene), gene);
            for (int column : others) {
              for (String alias : LIST.split(TextTable.cell(row, column))) {
                List<String> meant = genes.computeIfAbsent(key(alias), _ -> new ArrayList<>(1));
                if (meant.stream().noneMatch(gene::equalsIgnoreCase)) {
                  meant.add(gene);
                }
              }
            }
          });
      if (approved.isEmpty()) {
        throw table.error("the table has a header and no symbols");
      }
    }
    approved.forEach((key, gene) -> genes.put(key, List.of(gene)));
    return new Aliases(genes);
  }

  private static int[] otherColumns(List<String> header) {
    int main = TextTable.column(header, APPROVED);
    return IntStream.range(0, header.size())
        .filter(i -> i != main && OTHERS.contains(TextTable.plain(header.get(i))))
        .toArray();
  }

  /** What a symbol is compared by. */
  public static String key(String symbol) {
    return symbol.toUpperCase(Locale.ROOT);
  }

  /** The approved symbols that it may stand for. None if the table does not list it. */
  public List<String> meanings(String symbol) {
    return genes.isEmpty() ? List.of(symbol) : genes.getOrDefault(key(symbol), List.of());
  }

  /** The approved symbol, or the symbol itself where it has none or several. */
  public String resolve(String symbol) {
    List<String> meanings = meanings(symbol);
    return meanings.size() == 1 ? meanings.getFirst() : symbol;
  }
}
