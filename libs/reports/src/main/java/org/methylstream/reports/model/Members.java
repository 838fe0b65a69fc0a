package org.methylstream.reports.model;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.methylstream.learning.Workers;
import org.methylstream.learning.experiment.Table;
import org.methylstream.learning.metrics.Estimate;
import org.methylstream.learning.metrics.Metric;
import org.methylstream.learning.metrics.Scored;
import org.methylstream.model.Model;
import org.methylstream.model.format.BaseModel;
import org.methylstream.reports.Chart;
import org.methylstream.reports.Section;
import org.methylstream.reports.Sheet;

/** How a stack's base models compare with one another and with it. */
final class Members {
  private static final int MOST_LISTED = 15;
  private static final int MOST_CURVES = 4;

  private Members() {}

  /** The stack and its leading base models, by name. */
  static Map<String, Scored> leading(Model model, List<Integer> ranked, Scoring scoring) {
    return named(model, ranked, scoring, MOST_CURVES);
  }

  private static Map<String, Scored> named(
      Model model, List<Integer> ranked, Scoring scoring, int most) {
    Map<String, Scored> named = new LinkedHashMap<>(Map.of("the stack", scoring.stack()));
    ranked.stream()
        .limit(most)
        .forEach(i -> named.put(model.card().baseModels().get(i), scoring.members().get(i)));
    return named;
  }

  /** The first set ranks them. */
  static void add(
      Section section, Model model, List<Integer> ranked, List<Scoring> sets, Workers workers) {
    Scoring first = sets.getFirst();
    Sheet grid = new Sheet("model", "learner", "encoding", "auc", "acc", "mcc");
    for (int i : ranked) {
      BaseModel member = model.stack().getBaseModels(i);
      String encoding =
          member.getEncodingsCount() == 0 ? "bases" : String.join("+", member.getEncodingsList());
      String learner = member.getName().replaceFirst("\\." + Pattern.quote(encoding) + "$", "");
      Scored scored = first.members().get(i);
      grid.add(
          member.getName(),
          learner,
          encoding.replace("+", ", "),
          scored.get(Metric.AUC),
          scored.get(Metric.ACC),
          scored.get(Metric.MCC));
    }
    section.figure(
        "encoding-by-learner",
        "AUC by encoding and learner: " + first.set(),
        "Rows and columns are in the order of their best model. An empty cell is not in the stack.",
        grid,
        Chart.heatMap("learner", "encoding", "auc", "AUC").titles("Learner", "Encoding"));
    List<Map<String, @Nullable Object>> rows = new ArrayList<>();
    for (Scoring scoring : sets) {
      rows.addAll(
          workers.map(
              List.copyOf(named(model, ranked, scoring, MOST_LISTED).entrySet()),
              one ->
                  Table.measured(
                      Estimate.of(one.getValue()), "model", one.getKey(), "set", scoring.set())));
    }
    Comparisons.aucs(
        section, "leading-base-models", "The stack and its leading base models", "", rows, "model");
  }
}
