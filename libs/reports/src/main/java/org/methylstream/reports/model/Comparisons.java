package org.methylstream.reports.model;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.methylstream.learning.metrics.Metric;
import org.methylstream.reports.Chart;
import org.methylstream.reports.Section;
import org.methylstream.reports.Sheet;

/** Figures and tables of rows that {@link Table#measured} has made. */
final class Comparisons {
  private static final String INTERVALS = "Lines are 95% bootstrap intervals.";

  private Comparisons() {}

  /** The AUC of each value of a column, on each set. */
  static void aucs(
      Section section,
      String name,
      String title,
      String caption,
      List<Map<String, @Nullable Object>> rows,
      String column) {
    section.figure(
        name,
        title,
        caption + INTERVALS,
        Sheet.of(rows, column, "set", "auc", "auc_low", "auc_high", "acc", "mcc"),
        Chart.dots("auc", column).series("set").interval("auc_low", "auc_high").titles("AUC", ""));
  }

  static void stackSizes(
      Section section, String caption, List<Map<String, @Nullable Object>> rows) {
    section.figure(
        "stack-size",
        "AUC against the number of stacked models",
        caption + "Base models join in the order of their cross-validated AUC. " + INTERVALS,
        Sheet.of(rows, "k", "last", "set", "auc", "auc_low", "auc_high", "acc", "mcc"),
        Chart.lines("k", "auc")
            .series("set")
            .interval("auc_low", "auc_high")
            .titles("Base models in the stack", "AUC"));
  }

  /** From rows with a {@code model} and its {@code data}. */
  static void matrix(Section section, List<Map<String, @Nullable Object>> rows) {
    for (Metric metric : List.of(Metric.AUC, Metric.MCC)) {
      section.figure(
          "cross-species-" + metric.label(),
          metric + " of each model on each set",
          metric == Metric.MCC
              ? "At score 0.5. An MCC of 0 is chance."
              : "An AUC of 0.5 is chance.",
          Sheet.of(
              rows,
              "model",
              "data",
              "n",
              metric.label(),
              metric.label() + "_low",
              metric.label() + "_high"),
          Chart.heatMap("data", "model", metric.label(), metric.toString())
              .titles("Tested on", "Model"));
    }
  }

  /** Every column but the intervals, which the experiment's own files hold. */
  static void table(
      Section section,
      String name,
      String title,
      String caption,
      List<Map<String, @Nullable Object>> rows) {
    String[] columns =
        rows.stream()
            .flatMap(row -> row.keySet().stream())
            .distinct()
            .filter(column -> !column.matches(".*_(low|high)"))
            .toArray(String[]::new);
    section.table(name + "-summary", title, caption, Sheet.of(rows, columns));
  }
}
