package org.methylstream.explain;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.ByteArrayInputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.methylstream.encoding.Windows;
import org.methylstream.model.Model;
import org.methylstream.model.ModelCatalogue;
import org.methylstream.model.kernel.LogOdds;
import org.methylstream.sequence.Bases;
import org.methylstream.sequence.Edges;
import org.methylstream.sequence.Row;
import org.methylstream.sequence.read.Records;
import org.methylstream.sequence.read.SequenceFiles;

class ExplainerTest {
  private static final String WINDOW = "UCAAUAGGCUAACAUAAAGCCGGUUGACAACGACCGGGUCU";
  private static final Model MODEL = ModelCatalogue.shipped().find(ModelCatalogue.DEFAULT);

  private final List<String> unscored = new ArrayList<>();

  @Test
  void everyShippedModelsValuesAddUpToItsOutputs() {
    Windows window = Windows.of(41, List.of(Bases.codes(WINDOW)));
    assertThat(ModelCatalogue.shipped().files().keySet()).isNotEmpty();
    for (String name : ModelCatalogue.shipped().files().keySet()) {
      Model model = ModelCatalogue.shipped().find(name);
      StackShap shap =
          new StackShap(
              model, Windows.of(41, List.of(new byte[41], Bases.codes("ACGU".repeat(10) + "A"))));
      short[] logOdds = model.baseLogOdds(window);

      assertAddsUp(shap.metaModel(), window, model.stackLogOdds(logOdds)[0]);
      for (int i = 0; i < logOdds.length; i++) {
        assertAddsUp(shap.baseModel(i), window, logOdds[i]);
      }
    }
  }

  private static void assertAddsUp(StackShap.Part part, Windows window, short logOdds) {
    double sum =
        part.shap().baseline() + Arrays.stream(part.explain(window).getFirst().shap()).sum();
    double output = (double) logOdds / LogOdds.UNIT;
    assertThat(sum)
        .as(part.name())
        .isCloseTo(
            part.form().getGivesProbability() ? LogOdds.logistic(output) : output,
            within(1.0 / LogOdds.UNIT));
  }

  @Test
  void theSharesLeadFromTheBaselineToTheRowsScore() {
    Explanation site = new Explainer(MODEL).explain(rows(WINDOW, null).getFirst());

    assertThat(LogOdds.logistic(site.stack().output())).isCloseTo(site.score(), within(2e-4));
    assertThat(site.stack().shares().stream().map(Explanation.Share::name))
        .containsExactlyInAnyOrderElementsOf(MODEL.card().baseModels());
    assertThat(site.baseModels().getFirst().name())
        .isEqualTo(site.stack().shares().getFirst().name());
    for (Explanation.Breakdown part : site.baseModels()) {
      double listed = part.shares().stream().mapToDouble(Explanation.Share::shap).sum();
      assertThat(part.baseline() + listed + part.rest()).isCloseTo(part.output(), within(1e-5));
    }
  }

  @Test
  void eachChangeHasTheScoreThatAScanGivesTheChangedWindow() {
    Explanation site = new Explainer(MODEL).explain(rows(WINDOW, null).getFirst());

    assertThat(site.changes()).hasSize(3 * 41);
    for (Explanation.Change change : site.changes()) {
      int at = 20 + change.offset();
      String changed = new StringBuilder(WINDOW).replace(at, at + 1, change.to()).toString();
      assertThat(change.from()).isEqualTo(WINDOW.substring(at, at + 1));
      assertThat(change.score()).isEqualTo(rows(changed, null).getFirst().score());
      assertThat(change.difference()).isCloseTo(change.score() - site.score(), within(1e-9));
    }
  }

  @Test
  void aPositionIsFoundInItsRecordOrRefusedWithTheReason() {
    String fasta = ">a\n" + WINDOW + "\n>b\nGG" + WINDOW + "\n";

    assertThat(rows(fasta, "b", 50, 23, 2)).extracting(Row::window).containsExactly(WINDOW);
    assertThat(unscored)
        .containsExactlyInAnyOrder(
            "'b' position 2 not scored: the window runs off the record",
            "'b' position 50 not scored: the record has 43 bases");
    assertThatThrownBy(() -> rows(fasta, "c")).hasMessage("no record has the id 'c'");
  }

  private List<Row> rows(String text, String sequence, Integer... positions) {
    List<Row> rows = new ArrayList<>();
    try (Records records =
        SequenceFiles.open("text", new ByteArrayInputStream(text.getBytes(UTF_8)))) {
      new SiteChoice(sequence, List.of(positions), Edges.SKIP)
          .rows(MODEL, records, unscored::add)
          .forEachRemaining(rows::add);
    }
    return rows;
  }
}
