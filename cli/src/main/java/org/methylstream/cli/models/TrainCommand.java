package org.methylstream.cli.models;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import org.methylstream.cli.shell.Overwrites;
import org.methylstream.learning.BaseFits;
import org.methylstream.learning.CardSources;
import org.methylstream.learning.CardWriter;
import org.methylstream.learning.Shard;
import org.methylstream.learning.Trained;
import org.methylstream.learning.WorkFolder;
import org.methylstream.learning.Workshop;
import org.methylstream.learning.data.TrainingSet;
import org.methylstream.learning.experiment.Experiment;
import org.methylstream.learning.recipe.Recipe;
import org.methylstream.learning.recipe.RecipeFile;
import org.methylstream.model.Model;
import org.methylstream.model.ModelFile;
import org.methylstream.model.format.Stack;
import org.methylstream.reports.Report;
import org.methylstream.reports.model.TrainingReport;
import org.methylstream.sequence.write.WholeFile;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** Trains a stack by a recipe. */
@Command(
    name = "train",
    sortOptions = false,
    abbreviateSynopsis = true,
    description =
        "Train a stack on labelled windows. If it is stopped, the same command goes on where it was.",
    footerHeading = "%nExamples:%n",
    footer = {
      "  methylstream train --modification m6A --data sites.csv -o m6a.model",
      "  methylstream train --recipe meta-2om --modification Nm --data train.csv \\",
      "      --test test.csv --report paper --experiment top-k -o meta-2om.model"
    })
public final class TrainCommand implements Callable<Integer> {
  static final long USUAL_SEED = 1;

  @Option(
      names = "--recipe",
      paramLabel = "RECIPE",
      description = "compact (the default), compact-m5c, meta-2om, m5cstack, or a YAML file.")
  private String recipeName = "compact";

  @Option(
      names = "--modification",
      required = true,
      paramLabel = "NAME",
      description = "What rows call a site. Nm becomes Am, Cm, Gm or Um.")
  private String modification = "";

  @Mixin private final LabelledOptions labelled = new LabelledOptions();

  @Option(
      names = {"-o", "--output"},
      paramLabel = "MODEL",
      description = "The model file to write.")
  private @Nullable Path output;

  @Mixin private final CardOptions card = new CardOptions();

  @Option(
      names = "--report",
      paramLabel = "DIR",
      description = "Write report.html there, with each figure's data and each experiment's table.")
  private @Nullable Path report;

  @Option(
      names = "--experiment",
      split = ",",
      paramLabel = "NAME",
      description = "For the report: ${COMPLETION-CANDIDATES}.")
  private List<Experiment> experiments = new ArrayList<>();

  @Option(
      names = "--window",
      paramLabel = "N",
      description = "In place of the recipe's window length.")
  private @Nullable Integer window;

  @Option(
      names = "--bases",
      paramLabel = "LETTERS",
      description = "In place of the recipe's centre bases.")
  private @Nullable String bases;

  @Option(names = "--folds", paramLabel = "N", description = "In place of the recipe's folds.")
  private @Nullable Integer folds;

  @Option(names = "--seed", paramLabel = "N", description = "Default: ${DEFAULT-VALUE}.")
  private long seed = USUAL_SEED;

  @Option(
      names = "--work",
      paramLabel = "DIR",
      description = "Keep finished fits there. Default: MODEL.work, removed at the end.")
  private @Nullable Path work;

  @Option(
      names = "--shard",
      paramLabel = "i/n",
      converter = ShardText.class,
      description =
          "Do only this share of the fits, from 0/n, into --work. A run without it then writes the model.")
  private @Nullable Shard shard;

  @Mixin private final Cores cores = new Cores();

  @Option(
      names = {"-q", "--quiet"},
      description = "Print no progress.")
  private boolean quiet;

  @Spec private @Nullable CommandSpec command;

  static final class ShardText implements CommandLine.ITypeConverter<Shard> {
    @Override
    public Shard convert(String text) {
      try {
        return Shard.parse(text);
      } catch (IllegalArgumentException e) {
        throw new CommandLine.TypeConversionException(e.getMessage());
      }
    }
  }

  @Override
  public Integer call() throws IOException {
    need(
        Model.MODIFICATION.matcher(modification).matches(),
        "--modification takes up to 32 letters, digits and _.,'+-");
    need(shard != null || output != null, "Give the model's file with -o");
    need(
        shard == null || (work != null && output == null && report == null),
        "--shard needs --work, and writes no -o or --report; run once more without it for those");
    need(experiments.isEmpty() || report != null, "--experiment needs --report");
    Overwrites.refuse(requireNonNull(command).commandLine(), output, inputs());
    Recipe recipe = RecipeFile.find(recipeName).with(window, bases, folds);
    TrainingSet set =
        TrainingSet.of(
            labelled.sets().stream().flatMap(List::stream).toList(),
            recipe.window(),
            recipe.bases(),
            seed);
    set.notes().forEach(Console::remark);
    WorkFolder folder = new WorkFolder(work == null ? Path.of(output + ".work") : work);
    Workshop workshop =
        new Workshop(seed, folder, cores.workers(), quiet ? _ -> {} : Console::remark);
    if (shard != null) {
      new BaseFits(set.data(), recipe.members(), recipe.folds(), workshop).run(shard);
    } else {
      train(recipe, set, workshop, requireNonNull(output));
    }
    if (work == null) {
      folder.discard();
    }
    return 0;
  }

  private void train(Recipe recipe, TrainingSet set, Workshop workshop, Path file)
      throws IOException {
    CardSources sources = card.read(set);
    WholeFile.create(file).close();
    if (report != null) {
      Report.prepare(report);
    }
    Trained trained = Trained.of(recipe, set, workshop);
    Stack stack = CardWriter.finish(trained, modification, sources, workshop);
    WholeFile.write(file, ModelFile.toBytes(stack));
    Model model = ModelFile.of(ModelFile.name(file), stack);
    Console.print(CardText.of(model.card()));
    if (report != null) {
      TrainingReport.write(
          report,
          model,
          trained,
          sources.test() == null ? null : sources.test().windows(),
          EnumSet.of(Experiment.BASE_MODELS, experiments.toArray(Experiment[]::new)),
          workshop);
    }
  }

  private List<Path> inputs() {
    List<Path> inputs = new ArrayList<>(labelled.files());
    inputs.addAll(card.files());
    // A shipped recipe's name is no file, and a model may bear it.
    if (recipeName.contains(".") || recipeName.contains("/")) {
      inputs.add(Path.of(recipeName));
    }
    return inputs;
  }

  private void need(boolean holds, String message) {
    if (!holds) {
      throw new ParameterException(requireNonNull(command).commandLine(), message);
    }
  }
}
