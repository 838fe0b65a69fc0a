package org.methylstream.learning.experiment;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.methylstream.learning.Evaluation;
import org.methylstream.learning.metrics.Estimate;
import org.methylstream.learning.metrics.Metric;

/** Gathers evaluations of some models on some sets into tables. */
public final class Comparison {
  private final List<Map<String, @Nullable Object>> metrics = new ArrayList<>();
  private final List<Map<String, @Nullable Object>> tests = new ArrayList<>();
  private final Map<String, Map<String, @Nullable Object>> matrix = new LinkedHashMap<>();
  private final Map<String, Evaluation> firstOfSet = new HashMap<>();

  /** A model is tested against the set's first, if they scored the same windows. */
  public void add(String data, Evaluation evaluation, Map<String, Estimate> subsets) {
    String model = evaluation.model().name();
    subsets.forEach(
        (subset, estimate) ->
            metrics.add(Table.measured(estimate, "model", model, "data", data, "subset", subset)));
    for (Metric metric : Metric.values()) {
      matrix
          .computeIfAbsent(
              metric.label() + " " + evaluation.model().hash(),
              _ -> Table.row("model", model, "metric", metric.label()))
          .putAll(Table.row(data, evaluation.scored().get(metric)));
    }
    Evaluation first = firstOfSet.putIfAbsent(data, evaluation);
    if (first != null && first.data().hasSameSites(evaluation.data())) {
      tests.addAll(
          Table.compared(data, first.model().name(), first.scored(), model, evaluation.scored()));
    }
  }

  public List<Table> tables() {
    return Stream.of(
            new Table("metrics", metrics),
            new Table("matrix", List.copyOf(matrix.values())),
            new Table("significance", tests))
        .filter(table -> !table.rows().isEmpty())
        .toList();
  }
}
