package org.methylstream.learning;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.methylstream.learning.data.LabelledFile;
import org.methylstream.learning.data.LabelledWindows;
import org.methylstream.learning.data.TrainingSet;
import org.methylstream.learning.data.UsableRows;
import org.methylstream.learning.metrics.Metric;
import org.methylstream.learning.metrics.Scored;
import org.methylstream.learning.recipe.RecipeFile;
import org.methylstream.model.Model;
import org.methylstream.model.ModelCatalogue;
import org.methylstream.sequence.Bases;
import org.methylstream.sequence.Filter;
import org.methylstream.sequence.Row;
import org.methylstream.sequence.ScanOptions;
import org.methylstream.sequence.table.LabelledSequence;

class ShippedModelsTest {
  private static final Path DATA =
      Path.of(System.getProperty("methylstream.home")).resolveSibling("shared/data");

  static Set<String> names() {
    return ModelCatalogue.shipped().files().keySet();
  }

  @ParameterizedTest
  @MethodSource("names")
  void holdsWeightsOnlyAndFollowsAShippedRecipe(String name) throws IOException {
    Model model = ModelCatalogue.shipped().find(name);

    assertThat(model.stack().getBaseModelsList())
        .noneMatch(base -> base.getForm().hasNeighbours() || base.getForm().hasSupportVectors());
    assertThat(model.card().recipe())
        .isEqualTo(RecipeFile.find(name.startsWith("nm") ? "compact" : "compact-m5c").text());
  }

  @ParameterizedTest
  @CsvSource({
    "nm-human, nm/meta-2om",
    "nm-human-njuseq, nm/nju-seq",
    "m5c-human, m5c/human",
    "m5c-mouse, m5c/mouse",
    "m5c-fly, m5c/fly",
    "m5c-zebrafish, m5c/zebrafish"
  })
  void itsCardIsTrueOfItsData(String name, String set) {
    assumeTrue(Files.isDirectory(DATA));
    Model model = ModelCatalogue.shipped().find(name);
    Map<String, Double> stated =
        model.card().figures().stream()
            .filter(figures -> figures.set().equals("test"))
            .findFirst()
            .orElseThrow()
            .metrics();

    LabelledWindows test =
        UsableRows.of(List.of(LabelledFile.table(DATA.resolve(set, "test.csv"))), model.card())
            .windows();
    Scored scored = Evaluation.of(model, test, new Workers(2)).scored();

    for (Metric metric : Metric.values()) {
      assertThat(scored.get(metric)).isCloseTo(stated.get(metric.label()), within(1e-4));
    }
    assertThat(
            TrainingSet.of(
                    List.of(LabelledFile.table(DATA.resolve(set, "train.csv"))),
                    null,
                    null,
                    model.card().seed())
                .data()
                .hash())
        .isEqualTo(model.card().trainingDataSha256());
  }

  @Test
  void theDefaultModelCallsNoWindowThatHasTheAdapter() {
    Model model = ModelCatalogue.shipped().find(ModelCatalogue.DEFAULT);

    for (LabelledSequence row : Planted.rows(50, 1)) {
      String letters = Bases.letters(row.bases(), 0, 21);

      assertThat(
              model
                  .scan("r", letters + "AGAUCGGAAG" + letters.substring(11), ScanOptions.DEFAULT)
                  .rows())
          .extracting(Row::filter, Row::call)
          .containsExactly(tuple(Filter.ADAPTER, false));
    }
  }
}
