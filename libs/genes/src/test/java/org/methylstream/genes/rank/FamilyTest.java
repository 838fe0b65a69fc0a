package org.methylstream.genes.rank;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.primitives.Booleans;
import com.google.common.primitives.Bytes;
import com.google.common.primitives.Doubles;
import com.google.common.primitives.Shorts;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.methylstream.encoding.Feature;
import org.methylstream.encoding.tile.Inputs;
import org.methylstream.genes.Fixtures;
import org.methylstream.learning.learner.Examples;
import org.methylstream.learning.learner.Learner;
import org.methylstream.model.kernel.Panel;
import smile.math.MathEx;

/** The learners against scikit-learn's, on the examples that both were fitted on. */
class FamilyTest {
  private final JsonNode expected = Fixtures.reference("learners");
  private final List<Feature> features =
      IntStream.range(0, 4).mapToObj(i -> Predictors.column(i, 0, 255)).toList();
  private final Inputs inputs =
      Inputs.ofColumns(
          Predictors.SOURCE,
          Bytes.toArray(Doubles.asList(Fixtures.doubles(expected.get("levels")))),
          80);
  private final Examples examples =
      new Examples(
          features,
          inputs,
          Booleans.toArray(IntStream.range(0, 80).mapToObj(i -> i % 2 == 1).toList()));

  private DoubleStream scores(
      Family family, Map<String, Double> settings, ToDoubleFunction<Short> scale) {
    return Shorts.asList(Panel.score(family.learner(settings).fit(examples, 1), features, inputs))
        .stream()
        .mapToDouble(scale);
  }

  @Test
  void boostingGivesTheSameProbabilitiesAndImportance() {
    Map<String, Double> settings = Map.of("trees", 20.0, "depth", 2.0, "leaf-size", 8.0);
    assertThat(scores(Family.GRADIENT_BOOSTING, settings, Chances::of).toArray())
        .containsExactly(Fixtures.doubles(expected.get("boosting")), within(1e-3));
    double[] gains =
        ((Learner.WithGains) Family.GRADIENT_BOOSTING.learner(settings))
            .fitWithGains(examples, 1)
            .gains();
    assertThat(Arrays.stream(gains).map(gain -> gain / MathEx.sum(gains)).toArray())
        .containsExactly(Fixtures.doubles(expected.get("gains")), within(1e-4));
  }

  @Test
  void aLargeForestGivesTheSameProbabilities() {
    assertThat(
            scores(Family.RANDOM_FOREST, Map.of("trees", 5000.0, "depth", 3.0), Chances::of)
                .toArray())
        .containsExactly(Fixtures.doubles(expected.get("forest")), within(0.03));
  }

  @Test
  void naiveBayesGivesTheSameProbabilitiesUntilItIsSmoothed() {
    double[] reference = Fixtures.doubles(expected.get("bayes"));
    assertThat(scores(Family.NAIVE_BAYES, Map.of("smoothing", 1e-9), Chances::of).toArray())
        .containsExactly(reference, within(1e-3));
    assertThat(
            scores(Family.NAIVE_BAYES, Map.of("smoothing", 1.0), Chances::of).max().orElseThrow())
        .isLessThan(Doubles.max(reference) - 0.01);
  }

  @ParameterizedTest
  @CsvSource({"linear, 0", "gaussian, 5"})
  void anSvmsLogOddsAreALineInTheSameMargins(String kernel, double gamma) {
    double[] logOdds =
        scores(Family.SVM, Map.of("c", 3.0, "gamma", gamma), Short::doubleValue).toArray();
    assertThat(MathEx.cor(logOdds, Fixtures.doubles(expected.get(kernel)))).isGreaterThan(0.99);
  }

  @Test
  void theFullSearchHasTheAuthorsGridsAndAHundredDraws() {
    assertThat(Search.FULL.grid(Family.SVM, 10).points())
        .hasSize(12)
        .contains(Map.of("c", 1000.0, "gamma", 1e-4));
    for (Family family : List.of(Family.RANDOM_FOREST, Family.GRADIENT_BOOSTING)) {
      Map<String, Double> best = Search.FULL.grid(family, 10).points().getLast();
      assertThat(Search.FULL.draws(family, best, new SplittableRandom(1)).points())
          .hasSize(100)
          .doesNotHaveDuplicates()
          .allSatisfy(point -> assertThat(point).containsAllEntriesOf(best))
          .allSatisfy(family::learner);
    }
  }
}
