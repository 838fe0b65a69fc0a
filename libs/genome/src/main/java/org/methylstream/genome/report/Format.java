package org.methylstream.genome.report;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.methylstream.sequence.write.TableFormat;

/** The forms that results can take, and the file names that imply each. */
public enum Format {
  TSV(TableFormat.TSV, "tsv", "tab"),
  CSV(TableFormat.CSV, "csv"),
  JSONL(TableFormat.JSONL, "jsonl", "ndjson", "json"),
  BED(null, "bed"),
  BEDGRAPH(null, "bedgraph", "bg", "bdg");

  private final @Nullable TableFormat table;

  @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
  private final List<String> suffixes;

  Format(@Nullable TableFormat table, String... suffixes) {
    this.table = table;
    this.suffixes = List.of(suffixes);
  }

  public static Optional<Format> withSuffix(String suffix) {
    return Stream.of(values()).filter(format -> format.suffixes.contains(suffix)).findFirst();
  }

  /** Null for a genome track. */
  public @Nullable TableFormat table() {
    return table;
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
