package org.methylstream.cli.models;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import org.methylstream.learning.Evaluation;
import org.methylstream.learning.data.LabelledFile;
import org.methylstream.learning.data.Overlap;
import org.methylstream.learning.data.UsableRows;
import org.methylstream.learning.experiment.Comparison;
import org.methylstream.learning.experiment.Table;
import org.methylstream.learning.metrics.Estimate;
import org.methylstream.model.Card;
import org.methylstream.model.Model;
import org.methylstream.model.ModelCatalogue;
import org.methylstream.reports.Report;
import org.methylstream.reports.model.EvaluationReport;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Measures models on labelled windows. */
@Command(
    name = "evaluate",
    sortOptions = false,
    description = {
      "Measure models on labelled windows.",
      "Several models and tables give the cross-species matrix, and paired tests of the first model against the others."
    },
    footerHeading = "%nExamples:%n",
    footer = {
      "  methylstream evaluate -m nm-human --data test.csv --training train.csv",
      "  methylstream evaluate -m m5c-fly -m m5c-mouse \\",
      "      --data fly.csv --data mouse.csv --report matrix"
    })
public final class EvaluateCommand implements Callable<Integer> {
  @Option(
      names = {"-m", "--model"},
      paramLabel = "MODEL",
      defaultValue = ModelCatalogue.DEFAULT,
      description = "A name or a file. May be repeated. Default: ${DEFAULT-VALUE}.")
  private List<String> names = new ArrayList<>();

  @Mixin private final LabelledOptions labelled = new LabelledOptions();

  @Option(
      names = "--training",
      paramLabel = "CSV",
      description = "The training table, to measure also the windows that share no 20-mer with it.")
  private @Nullable Path training;

  @Option(names = "--json", description = "Print a line of JSON for each model and table.")
  private boolean json;

  @Option(
      names = "--report",
      paramLabel = "DIR",
      description =
          "Write report.html there, with each figure's data, and the metrics as TSV and JSON.")
  private @Nullable Path report;

  @Mixin private final Cores cores = new Cores();

  @Override
  public Integer call() throws IOException {
    List<List<LabelledFile>> sets = labelled.sets();
    List<Model> models = names.stream().map(ModelCatalogue.shipped()::find).toList();
    LabelledFile trainedOn = training == null ? null : LabelledFile.table(training);
    if (report != null) {
      Report.prepare(report);
    }
    Comparison comparison = new Comparison();
    EvaluationReport figures = new EvaluationReport();
    for (List<LabelledFile> set : sets) {
      String data = set.stream().map(file -> file.path().toString()).collect(joining(" and "));
      for (Model model : models) {
        UsableRows rows = UsableRows.of(set, model.card());
        rows.notes().forEach(note -> Console.remark(data + ": " + note));
        Evaluation evaluation = Evaluation.of(model, rows.windows(), cores.workers());
        Overlap overlap =
            trainedOn == null
                ? null
                : new Overlap(UsableRows.of(List.of(trainedOn), model.card()).windows().windows());
        Map<String, Estimate> subsets = evaluation.subsets(overlap, cores.workers());
        comparison.add(data, evaluation, subsets);
        figures.add(data, evaluation, subsets, overlap);
        Console.print(json ? json(model, data, rows, subsets) : text(model, data, subsets));
      }
    }
    if (report != null) {
      for (Table table : comparison.tables()) {
        table.write(report);
      }
      figures.write(report, cores.workers());
    }
    return 0;
  }

  private static String json(
      Model model, String data, UsableRows rows, Map<String, Estimate> subsets) throws IOException {
    Map<String, @Nullable Object> all =
        Table.measured(
            requireNonNull(subsets.get(Evaluation.ALL)),
            "model",
            model.name(),
            "data",
            data,
            "skipped",
            rows.skipped());
    all.put(
        "subsets",
        subsets.entrySet().stream()
            .skip(1)
            .map(subset -> Table.measured(subset.getValue(), "subset", subset.getKey()))
            .toList());
    return Console.json(all);
  }

  private static String text(Model model, String data, Map<String, Estimate> subsets) {
    List<Card.Figures> figures = new ArrayList<>();
    subsets.forEach(
        (subset, estimate) ->
            figures.add(new Card.Figures(subset, estimate.n(), estimate.byName())));
    return Console.printable(model.name() + " on " + data + "\n")
        + CardText.figures(figures)
        + "\n";
  }
}
