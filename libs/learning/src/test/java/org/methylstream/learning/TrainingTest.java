package org.methylstream.learning;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.google.common.collect.Maps;
import com.google.common.io.MoreFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.methylstream.learning.data.Background;
import org.methylstream.learning.data.LabelledFile;
import org.methylstream.learning.data.LabelledWindows;
import org.methylstream.learning.data.Overlap;
import org.methylstream.learning.data.TrainingSet;
import org.methylstream.learning.data.UsableRows;
import org.methylstream.learning.experiment.Comparison;
import org.methylstream.learning.experiment.Experiment;
import org.methylstream.learning.experiment.Study;
import org.methylstream.learning.experiment.Table;
import org.methylstream.learning.learner.Learner;
import org.methylstream.learning.learner.Learners;
import org.methylstream.learning.metrics.Estimate;
import org.methylstream.learning.metrics.Metric;
import org.methylstream.learning.metrics.Scored;
import org.methylstream.learning.recipe.Recipe;
import org.methylstream.learning.recipe.RecipeFile;
import org.methylstream.model.LocalScanner;
import org.methylstream.model.Model;
import org.methylstream.model.ModelFile;
import org.methylstream.model.format.Stack;
import org.methylstream.sequence.Bases;
import org.methylstream.sequence.Chunk;
import org.methylstream.sequence.InputException;
import org.methylstream.sequence.Piece;
import org.methylstream.sequence.ScanOptions;
import org.methylstream.sequence.Tally;
import org.methylstream.sequence.table.LabelledSequence;
import org.methylstream.sequence.write.WholeFile;

class TrainingTest {
  private static final String GRID =
      "folds: 3\nencodings: [bpb, dnc]\nlearners: {logistic: {}, oblivious-trees: {trees: 30}}\n";
  private static final Recipe RECIPE = RecipeFile.parse("", GRID);
  private static final TrainingSet SET = Planted.set(400, 1);
  private static final LabelledWindows TEST = Planted.set(400, 2).data();

  @TempDir Path folder;
  private final List<String> log = Collections.synchronizedList(new ArrayList<>());

  static Stream<String> metaLearners() {
    return Learners.names().stream()
        .filter(name -> !(Learners.of(name, Map.of()) instanceof Learner.OfBases));
  }

  @ParameterizedTest
  @MethodSource("metaLearners")
  void everyLearnerServesAsTheMetaModel(String name) {
    Model model =
        ModelFile.of("m", train(RecipeFile.parse("", GRID + "meta: " + name), SET, "work", 2));

    assertThat(Evaluation.of(model, TEST, new Workers(1)).scored().get(Metric.ACC))
        .isGreaterThan(0.72);
  }

  @Test
  void threadsAndShardsGiveTheSameModel() {
    for (int shard = 0; shard < 3; shard++) {
      new BaseFits(SET.data(), RECIPE.members(), 3, workshop("shared", 1)).run(new Shard(shard, 3));
    }
    assertThat(log)
        .filteredOn(line -> line.contains("to do"))
        .hasSize(3)
        .allMatch(line -> line.matches(".*[56] fits to do, 0 found done"));

    Stack sharded = train(RECIPE, SET, "shared", 1);

    assertThat(log.getLast()).endsWith("0 fits to do, 16 found done");
    assertThat(sharded.equals(train(RECIPE, SET, "alone", 3))).isTrue();
  }

  @Test
  void onlyLostAndDamagedFitsAreDoneAgain() throws IOException {
    Stack first = train(RECIPE, SET, "work", 2);
    List<Path> fits = MoreFiles.listFiles(folder.resolve("work"));
    Files.delete(fits.get(0));
    Files.write(fits.get(1), new byte[0]);
    Files.write(fits.get(2), Arrays.copyOf(Files.readAllBytes(fits.get(2)), 20));

    assertThat(train(RECIPE, SET, "work", 2).equals(first)).isTrue();
    assertThat(log).anyMatch(line -> line.endsWith("3 fits to do, 13 found done"));
  }

  @Test
  void otherDataOrSettingsReuseNoFit() {
    train(RECIPE, SET, "work", 2);
    log.clear();

    train(RECIPE, Planted.set(400, 3), "work", 2);
    train(RecipeFile.parse("", GRID.replace("30", "31")), SET, "work", 2);

    assertThat(log)
        .filteredOn(line -> line.contains("to do"))
        .extracting(line -> line.replaceAll(".*: ", ""))
        .containsExactly("16 fits to do, 0 found done", "8 fits to do, 8 found done");
  }

  /** Fitted on all the windows, NPPS would reach an AUC of about 0.9 on these. */
  @Test
  void labelsDoNotLeakThroughAFittedEncoding() {
    List<LabelledSequence> noise =
        Planted.rows(800, 4).stream()
            .filter(row -> !row.positive())
            .map(row -> new LabelledSequence(row.line(), row.bases(), row.line() % 4 == 1))
            .toList();
    TrainingSet set = TrainingSet.of(List.of(Planted.file(noise)), null, null, 1);

    Trained trained =
        Trained.of(
            RecipeFile.parse("", "{encodings: npps, learners: naive-bayes}"),
            set,
            workshop("work", 1));

    assertThat(
            new Scored(trained.members().outOfFold().getFirst(), set.data().labels())
                .get(Metric.AUC))
        .isBetween(0.38, 0.6);
  }

  @Test
  void evenOddsWeighBothClassesAlikeInUnbalancedData() {
    List<LabelledSequence> rows =
        Planted.rows(2000, 5).stream().filter(row -> !row.positive() || row.line() < 200).toList();
    Model model =
        ModelFile.of(
            "m",
            train(RECIPE, TrainingSet.of(List.of(Planted.file(rows)), null, null, 1), "work", 2));

    Scored scored = Evaluation.of(model, TEST, new Workers(1)).scored();

    assertThat(scored.get(Metric.SEN)).isCloseTo(scored.get(Metric.SPE), within(0.15));
  }

  @Test
  void onePercentOfNewBackgroundIsCalled() throws IOException {
    Path file =
        Files.writeString(
            folder.resolve("background.fa"),
            ">a\n" + randomLetters(1) + "\n>again\n" + randomLetters(1));
    Background background = Background.read(file, SET, 1_000_000);
    Workshop workshop = workshop("work", 2);
    Stack stack =
        CardWriter.finish(
            Trained.of(RECIPE, SET, workshop),
            "x",
            new CardSources(null, background, null, Map.of()),
            workshop);
    byte[] other = Bases.codes(randomLetters(2));

    Tally tally =
        new LocalScanner(List.of(ModelFile.of("m", stack)), ScanOptions.DEFAULT, 1)
            .answer(new Chunk(List.of(Piece.whole("b", 0, other.length)), other))
            .tally();

    assertThat(background.windows().size()).isBetween(19_000, 21_000);
    assertThat(Background.read(file, SET, 500).windows().size()).isEqualTo(500);
    assertThat((double) tally.calls() / tally.scored()).isBetween(0.007, 0.013);
  }

  @Test
  void windowsSeenInTrainingAreMeasuredApart() {
    Model model = ModelFile.of("m", train(RECIPE, SET, "work", 2));
    List<LabelledSequence> mixed = new ArrayList<>(Planted.rows(30, 1));
    mixed.addAll(Planted.rows(70, 9));

    Map<String, Estimate> subsets =
        Evaluation.of(
                model,
                UsableRows.of(List.of(Planted.file(mixed)), model.card()).windows(),
                new Workers(1))
            .subsets(new Overlap(SET.data().windows()), new Workers(1));

    assertThat(Maps.transformValues(subsets, Estimate::n))
        .containsEntry("all", 100)
        .containsEntry("seen in training", 30)
        .containsEntry("not seen in training", 70)
        .containsEntry("sharing no 20-mer with training", 70)
        .containsKeys("centre A", "centre C");
  }

  @ParameterizedTest
  @CsvSource({
    "BASE_MODELS, 10",
    "TOP_K, 6",
    "META_MODELS, 30",
    "PER_BASE, 8",
    "CONCATENATED, 4",
    "SIGNIFICANCE, 24"
  })
  void anExperimentHasARowForEachModelAndSet(Experiment experiment, int rows) throws IOException {
    Workshop workshop = workshop("work", 2);

    experiment.run(new Study(Trained.of(RECIPE, SET, workshop), TEST, workshop)).write(folder);

    assertThat(Files.readAllLines(folder.resolve(experiment + ".tsv"))).hasSize(rows + 1);
    JsonNode json = new ObjectMapper().readTree(folder.resolve(experiment + ".json").toFile());
    assertThat(json)
        .hasSize(rows)
        .allSatisfy(
            row ->
                assertThat(
                        row.path(experiment == Experiment.SIGNIFICANCE ? "t_test_p" : "auc")
                            .asDouble(-1))
                    .isBetween(experiment == Experiment.SIGNIFICANCE ? 0 : 0.6, 1.0));
  }

  /** An unphased Z-curve axis takes 2n + 1 values over n pairs, and a column holds 256. */
  @Test
  void aWindowTooLongForAnEncodingIsBadInput() {
    List<LabelledSequence> rows =
        Planted.rows(100, 1).stream()
            .map(
                row ->
                    new LabelledSequence(
                        row.line(), Arrays.copyOf(row.bases(), 255), row.positive()))
            .toList();
    TrainingSet set = TrainingSet.of(List.of(Planted.file(rows)), null, null, 1);
    Recipe recipe = RecipeFile.parse("", "{encodings: z-curve-12, learners: logistic}");

    assertThatThrownBy(() -> train(recipe, set, "work", 2))
        .isInstanceOf(InputException.class)
        .hasMessageContaining("the window is too long");
  }

  @Test
  void theDraftThatAKillLeftGoesWithTheWorkFolder() throws IOException {
    Path work = folder.resolve("work");
    train(RECIPE, SET, "work", 2);

    try (WholeFile _ = WholeFile.create(work.resolve("unfinished.fit"))) {
      new WorkFolder(work).discard();

      assertThat(work).doesNotExist();
    }
  }

  @Test
  void modelsArePairedOnlyOnTheSameSites() {
    Model model = ModelFile.of("m", train(RECIPE, SET, "work", 2));
    List<LabelledFile> sites = List.of(Planted.file(Planted.rows(100, 7)));
    List<LabelledFile> othersLabelledAlike = List.of(Planted.file(Planted.rows(100, 8)));
    LabelledWindows whole = UsableRows.of(sites, Planted.WINDOW, "AC").windows();

    assertThat(tablesComparing(model, whole, UsableRows.of(sites, 11, "AC").windows()))
        .contains("significance");
    assertThat(
            tablesComparing(
                model, whole, UsableRows.of(othersLabelledAlike, Planted.WINDOW, "AC").windows()))
        .doesNotContain("significance");
  }

  private static List<String> tablesComparing(Model model, LabelledWindows... sets) {
    Comparison comparison = new Comparison();
    for (LabelledWindows set : sets) {
      comparison.add(
          "data",
          new Evaluation(model, set, new Scored(new short[set.size()], set.labels())),
          Map.of());
    }
    return comparison.tables().stream().map(Table::name).toList();
  }

  private static String randomLetters(long seed) {
    return new Random(seed)
        .ints(40_000, 0, 4)
        .mapToObj(base -> String.valueOf(Bases.letter(base)))
        .collect(joining());
  }

  private Workshop workshop(String work, int threads) {
    return Planted.workshop(folder.resolve(work), threads, log::add);
  }

  private Stack train(Recipe recipe, TrainingSet set, String work, int threads) {
    Workshop workshop = workshop(work, threads);
    return CardWriter.finish(
        Trained.of(recipe, set, workshop),
        "x",
        new CardSources(null, null, null, Map.of()),
        workshop);
  }
}
