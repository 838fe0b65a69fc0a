package org.methylstream.explain.shap;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.google.protobuf.ByteString;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.methylstream.encoding.Column;
import org.methylstream.encoding.Feature;
import org.methylstream.encoding.FittedEncoding;
import org.methylstream.encoding.Windows;
import org.methylstream.encoding.tile.Inputs;
import org.methylstream.model.format.Forest;
import org.methylstream.model.format.Form;
import org.methylstream.model.format.KmerSums;
import org.methylstream.model.format.Layer;
import org.methylstream.model.format.Linear;
import org.methylstream.model.format.Neighbours;
import org.methylstream.model.format.Network;
import org.methylstream.model.format.SupportVectors;
import org.methylstream.model.format.Tree;
import org.methylstream.model.kernel.LogOdds;
import org.methylstream.model.kernel.Panel;
import org.methylstream.sequence.Bases;

/** Holds each method against the definition, with the scoring kernels as the judge of outputs. */
class ShapTest {
  private static final int FEATURES = 6;
  private static final int LEVELS = 200;

  /** The kernels round each output to 1/2048. */
  private static final double ROUNDING = 1.0 / LogOdds.UNIT;

  private final Random random = new Random(7);
  private final List<Feature> features =
      IntStream.range(0, FEATURES)
          .mapToObj(
              i ->
                  new Feature(
                      "f" + i,
                      new Column.Ready("test", i),
                      random.doubles(LEVELS).sorted().toArray()))
          .toList();

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void treeShapEqualsTheSumOverAllCoalitions(boolean oblivious) {
    for (int trial = 0; trial < 20; trial++) {
      Forest.Builder forest = Forest.newBuilder().setUnit(ROUNDING);
      for (int splits : new int[] {0, 1, 3, 7, oblivious ? 8 : 40}) {
        forest.addTrees(tree(splits, oblivious));
      }
      assertEqualsBruteForce(Form.newBuilder().setBias(0.5).setForest(forest).build(), 1e-9);
    }
  }

  @Test
  void aLinearFormsValuesEqualTheSumOverAllCoalitions() {
    Linear.Builder linear = Linear.newBuilder();
    features.forEach(
        _ -> linear.addWeights(random.nextGaussian()).addSquareWeights(random.nextGaussian()));
    assertEqualsBruteForce(Form.newBuilder().setBias(-1).setLinear(linear).build(), ROUNDING);
  }

  @Test
  void aNetworksEstimatesComeCloseToTheSumOverAllCoalitions() {
    Network network =
        Network.newBuilder().addLayers(layer(FEATURES, 8)).addLayers(layer(8, 1)).build();
    assertEqualsBruteForce(Form.newBuilder().setNetwork(network).build(), 0.02);
  }

  @Test
  void valuesOfFormsThatMeasureDistancesAddUpToTheOutput() {
    byte[] references = new byte[FEATURES * 10];
    SupportVectors.Builder vectors = SupportVectors.newBuilder().setGamma(1);
    Neighbours.Builder neighbours = Neighbours.newBuilder().setK(3);
    for (int i = 0; i < references.length; i++) {
      references[i] = (byte) random.nextInt(LEVELS);
    }
    for (int i = 0; i < 10; i++) {
      vectors.addWeights((float) random.nextGaussian());
      neighbours.addLabels(i % 2 == 0);
    }
    vectors.setReferences(ByteString.copyFrom(references));
    neighbours.setReferences(ByteString.copyFrom(references));
    for (Form form :
        List.of(
            Form.newBuilder().setSupportVectors(vectors).build(),
            Form.newBuilder().setNeighbours(neighbours).setGivesProbability(true).build())) {
      Shap shap = shap(form, sites(16));
      for (byte[] site : sites(5)) {
        double logOdds = meanOutput(form, List.of(site));
        assertThat(shap.baseline() + Arrays.stream(explain(shap, site)).sum())
            .isCloseTo(
                form.getGivesProbability() ? LogOdds.logistic(logOdds) : logOdds, within(1e-9));
      }
    }
  }

  @Test
  void aKmerGetsItsWeightForEachOccurrenceBeyondTheBackgrounds() {
    Integer[] counted = Collections.nCopies(20, 0).toArray(Integer[]::new);
    Integer[] placed = Collections.nCopies(11 * 4, 0).toArray(Integer[]::new);
    counted[4 + 6] = 3;
    placed[6 * 4 + 3] = -5;
    KmerSums.Builder sums =
        KmerSums.newBuilder()
            .setUnit(0.5)
            .setLongestCounted(2)
            .addAllCounted(List.of(counted))
            .setLongestPlaced(1)
            .addAllPlaced(List.of(placed));
    Shap shap =
        Shap.of(
            Form.newBuilder().setKmerSums(sums).build(),
            List.of(),
            List.of(),
            windows("CGAAAAAAAAA", "AAAAAAAAAAA"));

    double[] values = shap.explain(windows("CGCGAAUAAAA")).getFirst().shap();

    int[] leading = Attribution.leading(values, 2);
    assertThat(Arrays.stream(leading).mapToDouble(i -> values[i])).containsExactly(-2.5, 2.25);
    assertThat(Arrays.stream(leading).mapToObj(i -> shap.players().get(i).name()))
        .containsExactly("U at +1", "CG count");
  }

  @Test
  void featuresAreNamedByTheirPlaceBesideTheSite() {
    assertThat(name("binary", 4 * 21 + 2)).isEqualTo("G at +1 (binary)");
    assertThat(name("ps2", 16 * 19 + 1)).isEqualTo("AC at -1..0 (ps2)");
    assertThat(name("enac", 3)).isEqualTo("U in -20..-16 (enac)");
    assertThat(name("dnc", 6)).isEqualTo("CG (dnc)");
  }

  private static String name(String encoding, int index) {
    Feature feature = new FittedEncoding(encoding, 41, new double[0]).features().get(index);
    return Player.of(encoding, feature, 41).name();
  }

  private static Inputs windows(String... letters) {
    return new Inputs(Windows.of(11, Stream.of(letters).map(Bases::codes).toList()), Map.of());
  }

  private void assertEqualsBruteForce(Form form, double tolerance) {
    List<byte[]> background = sites(24);
    byte[] site = sites(1).getFirst();
    double[] worth = new double[1 << FEATURES];
    Arrays.setAll(
        worth,
        set -> meanOutput(form, background.stream().map(other -> mix(site, other, set)).toList()));
    double[] expected = new double[FEATURES];
    for (int player = 0; player < FEATURES; player++) {
      for (int set = 0; set < worth.length; set++) {
        int size = Integer.bitCount(set);
        if ((set & (1 << player)) == 0) {
          double weight = factorial(size) * factorial(FEATURES - size - 1) / factorial(FEATURES);
          expected[player] += weight * (worth[set | (1 << player)] - worth[set]);
        }
      }
    }

    Shap shap = shap(form, background);

    assertThat(Arrays.stream(expected).map(Math::abs).max().orElseThrow())
        .isGreaterThan(5 * tolerance);
    assertThat(explain(shap, site)).containsExactly(expected, within(tolerance));
    assertThat(shap.baseline() + Arrays.stream(explain(shap, site)).sum())
        .isCloseTo(worth[worth.length - 1], within(Math.min(tolerance, ROUNDING)));
  }

  private static double factorial(int n) {
    return n < 2 ? 1 : n * factorial(n - 1);
  }

  private static byte[] mix(byte[] site, byte[] other, int set) {
    byte[] mixture = other.clone();
    IntStream.range(0, FEATURES)
        .filter(i -> (set & (1 << i)) != 0)
        .forEach(i -> mixture[i] = site[i]);
    return mixture;
  }

  private Shap shap(Form form, List<byte[]> background) {
    List<Player> players = features.stream().map(feature -> new Player(feature.name(), 0)).toList();
    return Shap.of(form, features, players, inputs(background));
  }

  private static double[] explain(Shap shap, byte[] site) {
    return shap.explain(inputs(List.of(site))).getFirst().shap();
  }

  private double meanOutput(Form form, List<byte[]> sites) {
    short[] logOdds = Panel.score(form, features, inputs(sites));
    return IntStream.range(0, logOdds.length).map(i -> logOdds[i]).average().orElseThrow()
        / LogOdds.UNIT;
  }

  private static Inputs inputs(List<byte[]> sites) {
    byte[] levels = new byte[FEATURES * sites.size()];
    for (int i = 0; i < levels.length; i++) {
      levels[i] = sites.get(i % sites.size())[i / sites.size()];
    }
    return Inputs.ofColumns("test", levels, sites.size());
  }

  private List<byte[]> sites(int count) {
    return Stream.generate(() -> levels(FEATURES)).limit(count).toList();
  }

  private byte[] levels(int count) {
    byte[] levels = new byte[count];
    for (int i = 0; i < count; i++) {
      levels[i] = (byte) random.nextInt(LEVELS);
    }
    return levels;
  }

  /** With six features, most of these split on one more than once. */
  private Tree tree(int splits, boolean oblivious) {
    Tree.Builder tree = Tree.newBuilder().setThresholds(ByteString.copyFrom(levels(splits)));
    for (int split = 0; split < splits; split++) {
      tree.addFeatures(random.nextInt(FEATURES));
      if (!oblivious) {
        tree.addParents(random.nextInt(split + 1));
      }
    }
    random.ints(oblivious ? 1L << splits : splits + 1L, -4000, 4000).forEach(tree::addLeaves);
    return tree.build();
  }

  private Layer layer(int inputs, int outputs) {
    Layer.Builder layer = Layer.newBuilder();
    random.doubles(outputs, -0.5, 0.5).forEach(bias -> layer.addBiases((float) bias));
    random
        .doubles((long) inputs * outputs, -1, 1)
        .forEach(weight -> layer.addWeights((float) weight));
    return layer.build();
  }
}
