package org.methylstream.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.methylstream.encoding.Column;
import org.methylstream.encoding.Feature;
import org.methylstream.encoding.Windows;
import org.methylstream.encoding.tile.Inputs;
import org.methylstream.encoding.tile.Vectors;
import org.methylstream.model.format.Forest;
import org.methylstream.model.format.Form;
import org.methylstream.model.format.KmerSums;
import org.methylstream.model.format.Layer;
import org.methylstream.model.format.Neighbours;
import org.methylstream.model.format.Network;
import org.methylstream.model.format.SupportVectors;
import org.methylstream.model.format.Tree;
import org.methylstream.model.kernel.LogOdds;
import org.methylstream.model.kernel.Panel;

/**
 * The build runs these at the processor's own vector width, at 128 bits and at 512. Expected values
 * follow the model file's own words.
 */
class KernelsTest {
  private final RandomStack random = new RandomStack(3);

  @BeforeAll
  static void takeUpTheVectorKernels() {
    assertThat(Vectors.suit(1 << 20)).isTrue();
  }

  @ParameterizedTest
  @CsvSource({
    "600, 5, 4, 127, true",
    "600, 5, 256, 127, true",
    "40, 8, 100, 127, true",
    "300, 6, 256, 32767, true",
    "5, 10, 9, 900, true",
    "7, 14, 100, 32767, true",
    "9, 0, 4, 127, true",
    "300, 7, 256, 32767, false",
    "9, 255, 256, 100, false",
    "3, 400, 50, 9000, false"
  })
  void aForestIsTheSumOfItsLeaves(
      int trees, int splits, int levels, int largest, boolean oblivious) {
    int sites = 1100;
    List<Feature> features =
        IntStream.range(0, 12)
            .mapToObj(i -> new Feature("f", new Column.Ready("x", i), new double[levels]))
            .toList();
    byte[] columns = random.levels(12 * sites, levels).toByteArray();
    Forest forest = random.forest(trees, splits, 12, levels, largest, oblivious);
    short[] expected = new short[sites];
    for (int site = 0; site < sites; site++) {
      int sum = 0;
      for (Tree tree : forest.getTreesList()) {
        int leaf = 0;
        for (int k = 0; k < splits; k++) {
          boolean met =
              (columns[tree.getFeatures(k) * sites + site] & 255)
                  > (tree.getThresholds().byteAt(k) & 255);
          leaf =
              oblivious
                  ? 2 * leaf + (met ? 1 : 0)
                  : met && leaf == tree.getParents(k) ? k + 1 : leaf;
        }
        sum += tree.getLeaves(leaf);
      }
      expected[site] = LogOdds.of(forest.getUnit() * sum);
    }
    Form form = Form.newBuilder().setForest(forest).build();
    Inputs inputs = Inputs.ofColumns("x", columns, sites);

    assertThat(Panel.score(form, features, inputs)).isEqualTo(expected);
    assertThat(Panel.score(form, features, inputs.range(0, 9)))
        .isEqualTo(Arrays.copyOf(expected, 9));
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3})
  void everyFormScoresAWindowTheSameAloneAndInAStretch(int seed) {
    Model model = ModelFile.of("m", new RandomStack(seed).build());
    Windows windows =
        new Windows(
            RandomStack.WINDOW,
            random.bases(2520),
            IntStream.range(0, 2500).filter(i -> i < 1500 || i % 5 == 0).toArray());

    short[] together = model.baseLogOdds(windows);

    for (int site = seed; site < windows.size(); site += 23) {
      short[] alone = model.baseLogOdds(Windows.of(RandomStack.WINDOW, List.of(windows.get(site))));
      for (int member = 0; member < alone.length; member++) {
        assertThat(together[member * windows.size() + site])
            .as("member %d", member)
            .isEqualTo(alone[member]);
      }
    }
  }

  /** Few levels make for many equal references and many ties. */
  @ParameterizedTest
  @CsvSource({"300, 2, 5", "70, 3, 1", "200, 9, 70"})
  void supportVectorsAndNeighboursOfOneEncodingFollowTheirDefinitions(
      int count, int levels, int k) {
    int sites = 600;
    double[] values = IntStream.range(0, levels).asDoubleStream().toArray();
    List<Feature> features =
        IntStream.range(0, 4)
            .mapToObj(i -> new Feature("f", new Column.Ready("x", i), values))
            .toList();
    byte[] columns = random.levels(4 * sites, levels).toByteArray();
    SupportVectors vectors =
        SupportVectors.newBuilder()
            .setGamma(0.1f)
            .setReferences(random.levels(4 * 90, levels))
            .addAllWeights(random.floats(90))
            .build();
    Neighbours neighbours =
        Neighbours.newBuilder()
            .setK(k)
            .setReferences(random.levels(4 * count, levels))
            .addAllLabels(random.floats(count).stream().map(value -> value > 0).toList())
            .build();
    Form vote = Form.newBuilder().setGivesProbability(true).setNeighbours(neighbours).build();
    Form sum = Form.newBuilder().setSupportVectors(vectors).build();
    Inputs inputs = Inputs.ofColumns("x", columns, sites);

    short[] both = new Panel(0, List.of(vote, sum), List.of(features, features)).score(inputs);

    for (int site = 0; site < sites; site++) {
      double[] toNeighbours = distances(columns, site, neighbours.getReferences().toByteArray());
      double[] toVectors = distances(columns, site, vectors.getReferences().toByteArray());
      long positives =
          IntStream.range(0, count)
              .boxed()
              .sorted(Comparator.comparingDouble(i -> toNeighbours[i]))
              .limit(k)
              .filter(neighbours::getLabels)
              .count();
      assertThat(both[site]).isEqualTo(LogOdds.ofProbability((double) positives / k));
      assertThat((double) both[sites + site] / LogOdds.UNIT)
          .isCloseTo(
              IntStream.range(0, 90)
                  .mapToDouble(i -> vectors.getWeights(i) * Math.exp(-0.1 * toVectors[i]))
                  .sum(),
              within(1e-3));
    }
    assertThat(both)
        .startsWith(Panel.score(vote, features, inputs))
        .endsWith(Panel.score(sum, features, inputs));
  }

  private static double[] distances(byte[] sites, int site, byte[] references) {
    double[] distances = new double[references.length / 4];
    for (int i = 0; i < references.length; i++) {
      int level = sites[i / distances.length * (sites.length / 4) + site];
      distances[i % distances.length] += Math.pow(level - references[i], 2);
    }
    return distances;
  }

  @Test
  void aConvolutionIsItsLayersOneAfterAnother() {
    Form form = random.build().getBaseModels(4).getForm();
    Network network = form.getNetwork();
    byte[] window = random.bases(RandomStack.WINDOW);
    double[] filtered =
        IntStream.range(0, window.length - 1)
            .mapToObj(
                at ->
                    layer(
                        network.getLayers(0),
                        IntStream.range(0, 8)
                            .mapToDouble(i -> window[at + i / 4] == i % 4 ? 1 : 0)
                            .toArray()))
            .flatMapToDouble(Arrays::stream)
            .toArray();
    double expected =
        form.getBias() + layer(network.getLayers(2), layer(network.getLayers(1), filtered))[0];

    assertThat(score(form, window)).isCloseTo(expected, within(2e-3));
  }

  @Test
  void kmerSumsAddTheWeightOfEveryKmer() {
    Form form = random.build().getBaseModels(7).getForm();
    KmerSums sums = form.getKmerSums();
    byte[] window = random.bases(RandomStack.WINDOW);
    int sum = 0;
    for (int i = 0; i < window.length; i++) {
      sum += sums.getPlaced(4 * i + window[i]) + sums.getCounted(window[i]);
      sum += i < 1 ? 0 : sums.getCounted(4 + 4 * window[i - 1] + window[i]);
      sum += i < 2 ? 0 : sums.getCounted(20 + 16 * window[i - 2] + 4 * window[i - 1] + window[i]);
    }

    assertThat(score(form, window)).isCloseTo(form.getBias() + sum * sums.getUnit(), within(3e-4));
  }

  private static double score(Form form, byte[] window) {
    return (double)
            Panel.score(
                form, List.of(), new Inputs(Windows.of(window.length, List.of(window)), Map.of()))[
                0]
        / LogOdds.UNIT;
  }

  private static double[] layer(Layer layer, double[] inputs) {
    int width = layer.getBiasesCount();
    return IntStream.range(0, width)
        .mapToDouble(
            out ->
                layer.getBiases(out)
                    + IntStream.range(0, inputs.length)
                        .mapToDouble(
                            in -> Math.max(0, inputs[in]) * layer.getWeights(in * width + out))
                        .sum())
        .toArray();
  }
}
