package org.methylstream.learning.learner;

import static java.util.Comparator.comparingDouble;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.microsoft.ml.lightgbm.SWIGTYPE_p_double;
import com.microsoft.ml.lightgbm.lightgbmlib;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.IntToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import ml.dmlc.xgboost4j.java.XGBoostError;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.methylstream.encoding.Column;
import org.methylstream.encoding.Feature;
import org.methylstream.encoding.FittedEncoding;
import org.methylstream.encoding.Windows;
import org.methylstream.encoding.tile.Inputs;
import org.methylstream.learning.Planted;
import org.methylstream.learning.data.LabelledWindows;
import org.methylstream.learning.metrics.Metric;
import org.methylstream.learning.metrics.Scored;
import org.methylstream.model.format.Form;
import org.methylstream.model.kernel.LogOdds;
import org.methylstream.model.kernel.Panel;
import smile.classification.Classifier;
import smile.classification.LogisticRegression;
import smile.data.DataFrame;
import smile.data.Tuple;
import smile.math.MathEx;
import smile.model.svm.KernelMachine;

class LearnersTest {
  private static final LabelledWindows TRAINING = Planted.set(400, 1).data();
  private static final List<FittedEncoding> ENCODINGS =
      Stream.of("binary", "eiip", "dnc", "asdc")
          .map(name -> FittedEncoding.fit(name, TRAINING.windows(), TRAINING.labels(), 0))
          .toList();
  private static final Examples EXAMPLES = examples(TRAINING);
  private static final Examples OTHERS = examples(Planted.set(300, 2).data());

  static Stream<String> baseLearners() {
    return Learners.names().stream().filter(name -> !name.endsWith("-vote"));
  }

  /** The best possible AUC is about 0.93. */
  @ParameterizedTest
  @MethodSource("baseLearners")
  void learnsAPlantedMotifTheSameWayTwice(String name) {
    Learner learner =
        Learners.of(name, name.equals("kmer-logistic") ? Map.of("placed", 1.0) : Map.of());

    Form form = learner.fit(EXAMPLES, 7);

    short[] logOdds = Panel.score(form, OTHERS.features(), OTHERS.inputs());
    Scored scored = new Scored(logOdds, OTHERS.labels());
    assertThat(scored.get(Metric.AUC)).isGreaterThan(0.75);
    assertThat(scored.get(Metric.ACC)).isGreaterThan(0.68);
    assertThat(learner.fit(EXAMPLES, 7).equals(form)).isTrue();
    for (int from = 0; from < 60; from += 3) {
      assertThat(Panel.score(form, OTHERS.features(), OTHERS.inputs().range(from, from + 3)))
          .as("the plain kernels, which score so few")
          .containsExactly(Arrays.copyOfRange(logOdds, from, from + 3));
    }
  }

  @ParameterizedTest
  @MethodSource("baseLearners")
  void survivesTheFewestExamplesAndFeaturesThatNeverVary(String name) {
    byte[] same = new byte[Planted.WINDOW];
    Examples alike =
        examples(
            new LabelledWindows(
                Windows.of(same.length, Collections.nCopies(24, same)),
                Arrays.copyOf(TRAINING.labels(), 24)));

    Form form = Learners.of(name, Map.of()).fit(alike, 1);

    assertThat(Arrays.stream(probabilities(form, alike)).distinct())
        .singleElement()
        .satisfies(p -> assertThat(p).isBetween(0.0, 1.0));
  }

  @Test
  void logisticRegressionScoresAsSmileDoes() {
    Logistic learner = new Logistic(1, 50);
    LogisticRegression.Binomial smile = learner.train(EXAMPLES);
    double[][] rows = OTHERS.matrix().rows();

    assertScores(learner.fit(EXAMPLES, 1), site -> smile.score(rows[site]));
  }

  @Test
  void aDecisionTreeScoresAsSmileDoes() {
    SingleTree learner = new SingleTree(20, 300, 1);

    assertScoresAsSmile(learner.fit(EXAMPLES, 1), learner.train(EXAMPLES, 1));
  }

  @Test
  void adaBoostScoresAsSmileDoes() {
    AdaptiveBoosting learner = new AdaptiveBoosting(20, 4);

    assertScoresAsSmile(learner.fit(EXAMPLES, 1), learner.train(SmileTrees.frame(EXAMPLES), 1));
  }

  @Test
  void gradientBoostingScoresAsSmileDoes() {
    GradientBoosting learner = new GradientBoosting(20, 6, 5, 0.1, 0.7);
    Examples uneven =
        examples(TRAINING.select(TRAINING.where(i -> i < 200 || TRAINING.labels()[i])));

    assertScoresAsSmile(learner.fit(uneven, 1), learner.train(uneven, 1));
  }

  @Test
  void anSvmsMarginsAreSmilesSupportVectorsUnderTheGaussianKernel() {
    SupportVectorMachine learner = new SupportVectorMachine(1, 1, 1000);
    float gamma = learner.width(EXAMPLES);
    KernelMachine<Integer> machine = learner.train(EXAMPLES, gamma, 1);
    double[][] references = EXAMPLES.matrix().rows();
    double[][] rows = OTHERS.matrix().rows();

    assertScores(
        learner.margins(EXAMPLES, 1),
        site ->
            LogOdds.logistic(
                machine.intercept()
                    + IntStream.range(0, machine.weights().length)
                        .mapToDouble(
                            i ->
                                machine.weights()[i]
                                    * Math.exp(
                                        -gamma
                                            * MathEx.squaredDistance(
                                                rows[site], references[machine.vectors()[i]])))
                        .sum()));
  }

  @Test
  void theNearestNeighboursAreThoseOfAPlainSearch() {
    double[][] references = EXAMPLES.matrix().rows();
    double[][] rows = OTHERS.matrix().rows();

    double[] shares = probabilities(new NearestNeighbours(3).fit(EXAMPLES, 1), OTHERS);

    int compared = 0;
    for (int site = 0; site < rows.length; site++) {
      double[] row = rows[site];
      double[] distances =
          Arrays.stream(references)
              .mapToDouble(other -> MathEx.squaredDistance(row, other))
              .toArray();
      List<Integer> nearest =
          IntStream.range(0, references.length)
              .boxed()
              .sorted(comparingDouble(i -> distances[i]))
              .toList();
      if (distances[nearest.get(3)] - distances[nearest.get(2)] > 1e-4) {
        assertThat(shares[site])
            .isCloseTo(
                nearest.stream().limit(3).mapToInt(EXAMPLES::label).sum() / 3.0, within(1e-3));
        compared++;
      }
    }
    assertThat(compared).isGreaterThan(250);
  }

  @Test
  void naiveBayesIsTheRatioOfGaussianDensities() {
    Feature x = new Feature("x", new Column.Ready("x", 0), new double[] {0, 1, 2, 4});
    Examples four =
        new Examples(
            List.of(x),
            Inputs.ofColumns("x", new byte[] {0, 0, 2, 3}, 4),
            new boolean[] {false, true, false, true});
    // Negatives have mean 1 and variance 1, positives mean 2 and variance 4.
    double[] expected =
        DoubleStream.of(0, 0, 2, 4)
            .map(v -> 1 / (1 + 2 * Math.exp((v - 2) * (v - 2) / 8 - (v - 1) * (v - 1) / 2)))
            .toArray();

    assertThat(probabilities(new NaiveBayes().fit(four, 1), four))
        .containsExactly(expected, within(1e-3));
  }

  @Test
  void xgBoostAndItsForestScoreAsXgBoostDoes() throws XGBoostError {
    XgBoost boost = new XgBoost(30, 5, 0.2, 1, 0.8, 0.8);
    RandomForest forest = new RandomForest(20, 12, 1);
    try (XgBooster boosted = boost.train(EXAMPLES, 1);
        XgBooster bagged = forest.train(EXAMPLES, 1)) {
      float[][] first =
          boosted
              .booster()
              .inplace_predict(OTHERS.rankRows(), OTHERS.size(), OTHERS.width(), Float.NaN);
      float[][] second =
          bagged
              .booster()
              .inplace_predict(OTHERS.rankRows(), OTHERS.size(), OTHERS.width(), Float.NaN);

      assertScores(boost.fit(EXAMPLES, 1), site -> first[site][0]);
      assertScores(forest.fit(EXAMPLES, 1), site -> second[site][0]);
    }
  }

  @Test
  void lightGbmAndItsExtraTreesScoreAsLightGbmDoes() {
    LightGbm boost = new LightGbm(200, 15, 5, 0.1, 1, 50, 5);
    ExtraTrees forest = new ExtraTrees(20, 100, 1, 0.3);
    try (LightGbmBooster boosted = boost.train(EXAMPLES, 1);
        LightGbmBooster bagged = forest.train(EXAMPLES, 1)) {
      assertThat(boosted.rounds()).isLessThan(200);
      assertScores(boost.fit(EXAMPLES, 1), predictions(boosted));
      assertScores(forest.fit(EXAMPLES, 1), predictions(bagged));
    }
  }

  @Test
  void aMissingLibraryNamesItsLearnersAndTheWayOn() {
    assertThat(
            new MissingLibraryException(
                "LightGBM", "lightgbm and extra-trees", new UnsatisfiedLinkError("libgomp.so.1")))
        .hasMessageContainingAll("extra-trees", "libgomp.so.1", "oblivious-trees");
  }

  private static IntToDoubleFunction predictions(LightGbmBooster booster) {
    SWIGTYPE_p_double out = lightgbmlib.new_doubleArray(OTHERS.size());
    lightgbmlib.LGBM_BoosterPredictForMat(
        booster.booster,
        booster.floats(OTHERS.rankRows()),
        0,
        OTHERS.size(),
        OTHERS.width(),
        1,
        0,
        0,
        booster.rounds(),
        "",
        lightgbmlib.new_int64_tp(),
        out);
    return site -> lightgbmlib.doubleArray_getitem(out, site);
  }

  private static void assertScoresAsSmile(Form form, Classifier<Tuple> classifier) {
    DataFrame frame = SmileTrees.frame(OTHERS);
    assertScores(
        form,
        site -> {
          double[] chances = new double[2];
          classifier.predict(frame.get(site), chances);
          return chances[1];
        });
  }

  private static void assertScores(Form form, IntToDoubleFunction expected) {
    assertThat(probabilities(form, OTHERS))
        .containsExactly(
            IntStream.range(0, OTHERS.size()).mapToDouble(expected).toArray(), within(3e-4));
  }

  private static double[] probabilities(Form form, Examples examples) {
    short[] logOdds = Panel.score(form, examples.features(), examples.inputs());
    return IntStream.range(0, logOdds.length)
        .mapToDouble(i -> LogOdds.logistic((double) logOdds[i] / LogOdds.UNIT))
        .toArray();
  }

  private static Examples examples(LabelledWindows data) {
    return new Examples(
        FittedEncoding.concatenate(ENCODINGS),
        Inputs.encode(data.windows(), ENCODINGS),
        data.labels());
  }
}
