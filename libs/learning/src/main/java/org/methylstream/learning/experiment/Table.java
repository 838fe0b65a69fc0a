package org.methylstream.learning.experiment;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.MathContext;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVPrinter;
import org.jspecify.annotations.Nullable;
import org.methylstream.learning.metrics.Estimate;
import org.methylstream.learning.metrics.Metric;
import org.methylstream.learning.metrics.PairedTests;
import org.methylstream.learning.metrics.Scored;
import org.methylstream.sequence.write.WholeFile;

/** Rows with the same keys, written as TSV and as JSON. An undefined number is NA, or null. */
public record Table(String name, List<Map<String, @Nullable Object>> rows) {
  private static final CSVFormat TSV =
      CSVFormat.TDF.builder().setRecordSeparator('\n').setNullString("NA").get();

  /** A row of keys and values in turn. */
  public static Map<String, @Nullable Object> row(Object... keysAndValues) {
    Map<String, @Nullable Object> row = new LinkedHashMap<>();
    for (int i = 0; i < keysAndValues.length; i += 2) {
      row.put(keysAndValues[i].toString(), cell(keysAndValues[i + 1]));
    }
    return row;
  }

  /** The same, followed by an estimate. */
  public static Map<String, @Nullable Object> measured(Estimate estimate, Object... keysAndValues) {
    Map<String, @Nullable Object> row = row(keysAndValues);
    row.putAll(row("n", estimate.n(), "positives", estimate.positives()));
    estimate.byName().forEach((metric, value) -> row.put(metric, cell(value)));
    return row;
  }

  /** A row for each metric that the papers test. */
  static List<Map<String, @Nullable Object>> compared(
      String set, String name, Scored first, String otherName, Scored other) {
    List<Map<String, @Nullable Object>> rows = new ArrayList<>();
    for (Metric metric : List.of(Metric.ACC, Metric.MCC, Metric.AUC)) {
      PairedTests tests = PairedTests.of(first, other, metric);
      rows.add(
          row(
              "model",
              name,
              "against",
              otherName,
              "set",
              set,
              "metric",
              metric.label(),
              "difference",
              tests.difference(),
              "t_test_p",
              tests.tTest(),
              "wilcoxon_p",
              tests.wilcoxon()));
    }
    return rows;
  }

  private static @Nullable Object cell(Object value) {
    if (value instanceof Double number) {
      return Double.isFinite(number)
          ? BigDecimal.valueOf(number).round(new MathContext(5)).doubleValue()
          : null;
    }
    return value;
  }

  public void write(Path folder) throws IOException {
    StringBuilder text = new StringBuilder();
    try (CSVPrinter printer = TSV.print(text)) {
      printer.printRecords(rows.stream().limit(1).map(Map::keySet));
      printer.printRecords(rows.stream().map(Map::values));
    }
    WholeFile.write(folder.resolve(name + ".tsv"), text.toString().getBytes(UTF_8));
    WholeFile.write(
        folder.resolve(name + ".json"),
        new ObjectMapper().writerWithDefaultPrettyPrinter().writeValueAsBytes(rows));
  }
}
