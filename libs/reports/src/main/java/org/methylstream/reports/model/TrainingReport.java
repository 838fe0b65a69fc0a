package org.methylstream.reports.model;

import static org.methylstream.reports.Prose.format;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.methylstream.learning.Trained;
import org.methylstream.learning.Workers;
import org.methylstream.learning.Workshop;
import org.methylstream.learning.data.LabelledWindows;
import org.methylstream.learning.data.Overlap;
import org.methylstream.learning.experiment.Experiment;
import org.methylstream.learning.experiment.Study;
import org.methylstream.learning.experiment.Table;
import org.methylstream.learning.metrics.Metric;
import org.methylstream.learning.metrics.Scored;
import org.methylstream.learning.recipe.Meta;
import org.methylstream.model.Card;
import org.methylstream.model.Model;
import org.methylstream.reports.Report;
import org.methylstream.reports.Section;

/** The report of {@code train}. */
public final class TrainingReport {
  // These bound the refitting that nobody asked for. Scores are windows times base models.
  private static final int MOST_SCORES = 360_000;
  private static final int MOST_WINDOWS = 3_000;
  private static final int FEWEST_WINDOWS = 500;
  private static final int FEW_MODELS = 10;

  private static final String TRANSFER = "transfer to ";

  private final Model model;
  private final Trained trained;
  private final Workers workers;
  private final Report report;

  /** Cross-validation, and then the test set if there is one. */
  private final List<Scoring> sets = new ArrayList<>();

  private final List<Integer> ranked;

  private record Refit(Table table, String caption) {}

  private TrainingReport(
      Model model, Trained trained, @Nullable LabelledWindows test, Workers workers) {
    this.model = model;
    this.trained = trained;
    this.workers = workers;
    report = new Report("Training report: " + model.name(), model.card().description());
    sets.add(
        Scoring.of(
            "cross-validation",
            trained.set().data(),
            trained.crossValidated(),
            trained.members().outOfFold()));
    if (test != null) {
      sets.add(Scoring.of("test", model, test, workers));
      sets.removeIf(set -> !set.hasBothClasses());
    }
    ranked = sets.getFirst().ranked();
  }

  /** Runs the experiments, writes their tables, and then the report. */
  public static void write(
      Path folder,
      Model model,
      Trained trained,
      @Nullable LabelledWindows test,
      Set<Experiment> experiments,
      Workshop workshop)
      throws IOException {
    Study study = new Study(trained, test, workshop);
    Map<Experiment, Table> tables = new EnumMap<>(Experiment.class);
    for (Experiment experiment : experiments) {
      workshop.log().accept("measuring " + experiment);
      Table table = experiment.run(study);
      table.write(folder);
      tables.put(experiment, table);
    }
    workshop.log().accept("drawing " + folder.resolve(Report.FILE));
    TrainingReport writer = new TrainingReport(model, trained, test, workshop.workers());
    writer.summary();
    writer.dataCheck();
    writer.performance();
    writer.stacking(study, tables);
    writer.interpretation();
    writer.tables(tables);
    writer.report.write(folder);
  }

  private void summary() {
    Card card = model.card();
    Scoring last = sets.getLast();
    List<Map<String, @Nullable Object>> rows = new ArrayList<>();
    for (Card.Figures figures : card.figures()) {
      rows.add(Table.row("set", figures.set(), "n", figures.n()));
      rows.getLast().putAll(figures.metrics());
    }
    Section section =
        report
            .section("Summary")
            .facts(
                "Modification",
                card.modification(),
                "Training windows",
                trained.set().data().size(),
                "Base models",
                card.baseModels().size(),
                "Meta-model",
                card.metaModel(),
                "AUC, " + last.set(),
                format("%.3f", last.stack().get(Metric.AUC)),
                "MCC, " + last.set(),
                format("%.3f", last.stack().get(Metric.MCC)))
            .text(
                "Trained on " + card.trainingData() + ": " + String.join("; ", card.notes()) + ".");
    Comparisons.table(section, "card", "Metrics at score 0.5", "", rows);
    List<Map<String, @Nullable Object>> cells = new ArrayList<>();
    for (Map<String, @Nullable Object> row : rows) {
      String set = String.valueOf(row.get("set"));
      if (set.equals("test") || set.startsWith(TRANSFER)) {
        cells.add(Table.row("model", card.name(), "data", set.replace(TRANSFER, "")));
        cells.getLast().putAll(row);
      }
    }
    if (card.figures().stream().anyMatch(figures -> figures.set().startsWith(TRANSFER))) {
      Comparisons.matrix(report.section("Across species and assays"), cells);
    }
  }

  private void dataCheck() {
    Section section = report.section("Check of the data");
    Scoring first = sets.getFirst();
    Scoring training =
        new Scoring("the training set", first.data(), first.stack(), first.members());
    DataCheck check = new DataCheck(section, training);
    check.adapter();
    check.composition();
    if (sets.size() > 1) {
      Scoring test = sets.getLast();
      new DataCheck(section, new Scoring("the test set", test.data(), test.stack(), test.members()))
          .overlap(model, new Overlap(first.data().windows()));
    } else {
      section.text(
          "Without a --test set that holds both classes, train-test overlap cannot be checked.");
    }
    check.figures("");
    Logos.add(report.section("Sequence logos"), training, "");
  }

  private void performance() {
    Section section = report.section("Performance");
    Map<String, Scored> stacks = new LinkedHashMap<>();
    for (Scoring set : sets) {
      Curves.rocAndPrecision(section, set.set(), set.set(), Members.leading(model, ranked, set));
      stacks.put(set.set(), set.stack());
    }
    Curves.calibration(section, stacks);
    Members.add(report.section("Base models"), model, ranked, sets, workers);
  }

  private void stacking(Study study, Map<Experiment, Table> asked) {
    Section section = report.section("Stacking");
    Meta own = trained.recipe().meta();
    Refit sizes =
        asked.containsKey(Experiment.TOP_K)
            ? new Refit(asked.get(Experiment.TOP_K), "")
            : quickly(
                Experiment.TOP_K,
                study,
                MOST_SCORES / ranked.size(),
                ranked.size(),
                ranked.size() > FEW_MODELS ? Meta.of("logistic", Map.of(), own.scale()) : own);
    Comparisons.stackSizes(section, sizes.caption, sizes.table.rows());
    Refit learners =
        asked.containsKey(Experiment.META_MODELS)
            ? new Refit(asked.get(Experiment.META_MODELS), "")
            : quickly(Experiment.META_MODELS, study, MOST_WINDOWS, FEW_MODELS, own);
    Comparisons.aucs(
        section,
        "meta-classifiers",
        "Meta-classifiers",
        learners.caption,
        learners.table.rows(),
        "meta_model");
  }

  /** An experiment that nobody asked for is cut down to size, and its caption says how. */
  private Refit quickly(
      Experiment experiment, Study study, int mostWindows, int mostModels, Meta meta) {
    int all = trained.set().data().size();
    int windows = Math.min(all, Math.max(FEWEST_WINDOWS, mostWindows));
    List<String> savings = new ArrayList<>();
    if (windows < all) {
      savings.add(format("%,d of the %,d training windows", windows, all));
    }
    if (mostModels < ranked.size()) {
      savings.add("the best " + mostModels + " base models");
    }
    if (!meta.equals(trained.recipe().meta())) {
      savings.add("a " + meta.name() + " meta-model");
    }
    return new Refit(
        experiment.run(
            study.part(windows, ranked.stream().limit(mostModels).sorted().toList(), meta)),
        savings.isEmpty()
            ? ""
            : format(
                "With %s; --experiment %s runs it in full. ",
                String.join(" and ", savings), experiment));
  }

  private void tables(Map<Experiment, Table> tables) {
    Section section = report.section("Tables");
    tables.forEach(
        (experiment, table) -> {
          String title =
              switch (experiment) {
                case BASE_MODELS -> "Every base model";
                case TOP_K -> "Stacks of the best k base models";
                case META_MODELS -> "Every meta-classifier";
                case PER_BASE -> "One stack for all centre bases, against one for each";
                case CONCATENATED -> "Each learner on all the encodings at once";
                case SIGNIFICANCE -> "The stack against each base model";
              };
          Comparisons.table(
              section, table.name(), title, table.name() + ".tsv has every column.", table.rows());
        });
  }

  private void interpretation() {
    Section section = report.section("What the model has learnt");
    new ShapSummaries(section, sets.getLast(), workers).add(model, ranked.getFirst());
    Embeddings.add(section, model, ranked.getFirst(), sets.getLast());
  }
}
