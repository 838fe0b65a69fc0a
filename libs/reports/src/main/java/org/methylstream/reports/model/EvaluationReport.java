package org.methylstream.reports.model;

import static java.util.stream.Collectors.joining;

import com.google.common.base.Strings;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.methylstream.learning.Evaluation;
import org.methylstream.learning.Workers;
import org.methylstream.learning.data.Overlap;
import org.methylstream.learning.experiment.Table;
import org.methylstream.learning.metrics.Estimate;
import org.methylstream.learning.metrics.Scored;
import org.methylstream.model.Model;
import org.methylstream.reports.Report;
import org.methylstream.reports.Section;

/** The report of {@code evaluate}. The first model gets the figures that look inside a model. */
public final class EvaluationReport {
  private final List<Trial> trials = new ArrayList<>();

  /** {@code training} is null where the training windows are not at hand. */
  private record Trial(
      String data,
      Evaluation evaluation,
      Map<String, Estimate> subsets,
      @Nullable Overlap training) {
    Model model() {
      return evaluation.model();
    }
  }

  /**
   * Adds one model's result on one set. Give a set's models together, each time in the same order.
   */
  public void add(
      String data,
      Evaluation evaluation,
      Map<String, Estimate> subsets,
      @Nullable Overlap training) {
    trials.add(new Trial(data, evaluation, subsets, training));
  }

  public void write(Path folder, Workers workers) throws IOException {
    Map<String, List<Trial>> bySet = new LinkedHashMap<>();
    Function<String, String> shorten =
        shortNames(trials.stream().map(Trial::data).distinct().toList());
    trials.forEach(
        trial ->
            bySet.computeIfAbsent(shorten.apply(trial.data), _ -> new ArrayList<>()).add(trial));
    Report report =
        new Report(
            "Evaluation report: "
                + trials.stream()
                    .map(trial -> trial.model().name())
                    .distinct()
                    .collect(joining(", ")),
            "On " + String.join(", ", bySet.keySet()) + ".");
    summary(report, bySet);
    int number = 0;
    for (Map.Entry<String, List<Trial>> set : bySet.entrySet()) {
      describe(report, set.getKey(), set.getValue(), ++number);
    }
    Map.Entry<String, List<Trial>> first = bySet.entrySet().iterator().next();
    lookInside(report, first.getKey(), first.getValue().getFirst(), workers);
    report.write(folder);
  }

  /**
   * Leaves out the folders that all the sets share, which a report that is passed on need not tell.
   */
  private static Function<String, String> shortNames(List<String> sets) {
    String common = sets.stream().reduce(Strings::commonPrefix).orElse("");
    String folders = common.substring(0, common.split(" and ", -1)[0].lastIndexOf('/') + 1);
    return set -> set.substring(folders.length()).replace(" and " + folders, " and ");
  }

  private void summary(Report report, Map<String, List<Trial>> bySet) {
    List<Map<String, @Nullable Object>> rows = new ArrayList<>();
    bySet.forEach(
        (set, own) -> {
          for (Trial trial : own) {
            trial.subsets.forEach(
                (subset, estimate) ->
                    rows.add(
                        Table.measured(
                            estimate,
                            "model",
                            trial.model().name(),
                            "data",
                            set,
                            "subset",
                            subset)));
          }
        });
    Comparisons.table(
        report.section("Summary"),
        "metrics",
        "Metrics at score 0.5",
        "metrics.tsv has the 95% intervals.",
        rows);
    if (trials.size() > 1) {
      Comparisons.matrix(
          report.section("Across species and assays"),
          rows.stream().filter(row -> Evaluation.ALL.equals(row.get("subset"))).toList());
    }
  }

  private static void describe(Report report, String set, List<Trial> own, int number) {
    Section section = report.section("Data: " + set);
    Trial first = own.getFirst();
    Scoring scoring =
        new Scoring(set, first.evaluation.data(), first.evaluation.scored(), List.of());
    if (!scoring.hasBothClasses()) {
      section.text("This set holds only one class, and the figures need both.");
      return;
    }
    if (own.size() > 1) {
      section.text("The checks speak of the first model, " + first.model().name() + ".");
    }
    DataCheck check = new DataCheck(section, scoring);
    check.adapter();
    check.composition();
    check.overlap(first.model(), first.training);
    String suffix = number == 1 ? "" : "-" + number;
    check.figures(suffix);
    Logos.add(section, scoring, suffix);
    if (own.size() > 1 || number > 1) {
      Map<String, Scored> models = new LinkedHashMap<>();
      own.forEach(trial -> models.put(trial.model().name(), trial.evaluation.scored()));
      Curves.rocAndPrecision(section, "set-" + number, set, models);
    }
  }

  private static void lookInside(Report report, String set, Trial trial, Workers workers) {
    Model model = trial.model();
    Scoring scoring = Scoring.of(set, model, trial.evaluation.data(), workers);
    if (!scoring.hasBothClasses()) {
      return;
    }
    List<Integer> ranked = scoring.ranked();
    Section section = report.section("Performance of " + model.name());
    Curves.rocAndPrecision(section, "stack", set, Members.leading(model, ranked, scoring));
    Curves.calibration(section, Map.of(set, scoring.stack()));
    Members.add(section, model, ranked, List.of(scoring), workers);
    section = report.section("What " + model.name() + " has learnt");
    new ShapSummaries(section, scoring, workers).add(model, ranked.getFirst());
    Embeddings.add(section, model, ranked.getFirst(), scoring);
  }
}
