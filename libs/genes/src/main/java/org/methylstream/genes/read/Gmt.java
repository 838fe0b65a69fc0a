package org.methylstream.genes.read;

import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;

/** Gene sets, one a line: a name, a description, then members as SYMBOL or SYMBOL,weight. */
final class Gmt {
  private static final Pattern FILE_NAME = Pattern.compile("(?i).*\\.gmt(\\.\\w+){0,2}");

  private Gmt() {}

  /** Enrichr's libraries end in .txt. They have no numbers, and no or a linked description. */
  static boolean suits(Path file, TextTable table) {
    List<List<String>> sets =
        table.sample().stream().filter(row -> TextTable.filled(row) > 1 && row.size() > 2).toList();
    return FILE_NAME.matcher(file.toString()).matches()
        || (!sets.isEmpty()
            && sets.stream()
                .allMatch(
                    row ->
                        (Numbers.isMissing(row.get(1)) || row.get(1).startsWith("http"))
                            && !Numbers.isNumber(row.get(2))));
  }

  static void read(TextTable table, Triplets into) {
    Numbers numbers = new Numbers(table);
    table.forEach(
        List.of(),
        row -> {
          for (int i = 2, set = -1; i < row.size(); i++) {
            String member = row.get(i);
            if (member.isEmpty()) {
              continue;
            }
            if (row.getFirst().isEmpty()) {
              throw table.error("the set has no name");
            }
            set = set < 0 ? into.column(row.getFirst()) : set;
            int comma = member.indexOf(',');
            boolean weighted = comma > 0 && Numbers.isNumber(member.substring(comma + 1));
            into.add(
                into.row(weighted ? member.substring(0, comma) : member),
                set,
                weighted ? numbers.read(member.substring(comma + 1)) : 1);
          }
        });
  }
}
