package org.methylstream.learning;
import static org.assertj.core.api.Assertions.tuple;

class ShippedModelsTest {
  private static final Path DATA = Path.of(System.getProperty("methylstream.home")).resolveSibling("shared/data");

  static Set<String> names() {
    return ModelCatalogue.shipped().files().keySet();
  }

  @ParameterizedTest
  @MethodSource("names")
  void holdsWeightsOnlyAndFollowsAShippedRecipe(String name) throws IOException {
    Model model = ModelCatalogue.shipped().find(name);

    assertThat(model.stack().getBaseModelsList()).noneMatch(base -> base.getForm().hasNeighbours() || base.getForm().hasSupportVectors());
    assertThat(model.card().recipe()).isEqualTo(RecipeFile.find(name.startsWith("nm") ? "compact" : "compact-m5c").text());
  }

  @ParameterizedTest
  @CsvSource({
    "nm-human, nm/meta-2om", "nm-human-njuseq, nm/nju-seq", "m5c-human, m5c/human", "m5c-mouse, m5c/mouse", "m5c-fly, m5c/fly", "m5c-zebrafish, m5c/zebrafish"
  })
  void itsCardIsTrueOfItsData(String name, String set) {
    assumeTrue(Files.isDirectory(DATA));
    Model model = ModelCatalogue.shipped().find(name);
    Map<String, Double> stated = model.card().figures().stream().filter(figures -> figures.set().equals("test")).findFirst().orElseThrow().metrics();

    LabelledWindows test = UsableRows.of(List.of(LabelledFile.table(DATA.resolve(set, "test.csv"))), model.card()).windows();
    Scored scored = Evaluation.of(model, test, new Workers(2)).scored();

    for (Metric metric : Metric.values()) {
      assertThat(scored.get(metric)).isCloseTo(stated.get(metric.label()), within(1e-4));
    }
    assertThat(TrainingSet.of(List.of(LabelledFile.table(DATA.resolve(set, "train.csv"))), null, null, model.card().seed()).data().hash())
        .isEqualTo(model.card().trainingDataSha256());
  }

  @Test
  void theDefaultModelCallsNoWindowThatHasTheAdapter() {
    Model model = ModelCatalogue.shipped().find(ModelCatalogue.DEFAULT);

    for (LabelledSequence row : Planted.rows(50, 1)) {
      String letters = Bases.letters(row.bases(), 0, 21);

      assertThat(model.scan("r", letters + "AGAUCGGAAG" + letters.substring(11), ScanOptions.DEFAULT).rows())
          .extracting(Row::filter, Row::call)
          .containsExactly(tuple(Filter.ADAPTER, false));
    }
  }
}
