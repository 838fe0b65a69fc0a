package org.methylstream.model;

import com.google.protobuf.ByteString;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.methylstream.encoding.FittedEncoding;
import org.methylstream.encoding.Windows;
import org.methylstream.model.format.Forest;
import org.methylstream.model.format.Form;
import org.methylstream.model.format.Grid;
import org.methylstream.model.format.KmerSums;
import org.methylstream.model.format.Layer;
import org.methylstream.model.format.Linear;
import org.methylstream.model.format.Neighbours;
import org.methylstream.model.format.Network;
import org.methylstream.model.format.Stack;
import org.methylstream.model.format.SupportVectors;
import org.methylstream.model.format.Tree;

/** A stack with every form, and random numbers in it. */
final class RandomStack {
  static final int WINDOW = 21;

  private final Random random;

  RandomStack(long seed) {
    random = new Random(seed);
  }

  Stack build() {
    Stack.Builder stack =
        Stack.newBuilder()
            .setModification("Nm")
            .setWindow(WINDOW)
            .setBases("ACU")
            .setAdapterFilter(true);
    Windows windows = Windows.of(WINDOW, Stream.generate(() -> bases(WINDOW)).limit(40).toList());
    for (String name : List.of("binary", "tnc", "asdc", "nac")) {
      double[] state = FittedEncoding.fit(name, windows, new boolean[40], 0).state();
      stack.addEncodingsBuilder().setName(name).addAllState(Arrays.stream(state).boxed().toList());
    }
    add(
        stack,
        "binary",
        form()
            .setLinear(
                Linear.newBuilder().addAllWeights(doubles(84)).addAllSquareWeights(doubles(84))));
    add(stack, "tnc", form().setForest(forest(20, 5, 64, 2, 127, true)));
    add(stack, "asdc", form().setForest(forest(8, 9, 16, 30, 30_000, false)));
    add(
        stack,
        "tnc",
        form()
            .setNetwork(
                Network.newBuilder()
                    .addLayers(layer(64, 20))
                    .addLayers(layer(20, 3))
                    .addLayers(layer(3, 1))));
    add(
        stack,
        "nac",
        form()
            .setNetwork(
                Network.newBuilder()
                    .setFilterLength(2)
                    .addLayers(layer(8, 3))
                    .addLayers(layer(60, 18))
                    .addLayers(layer(18, 1))));
    add(
        stack,
        "nac",
        form()
            .setSupportVectors(
                SupportVectors.newBuilder()
                    .setGamma(9)
                    .setReferences(levels(4 * 30, 10))
                    .addAllWeights(floats(30))));
    add(
        stack,
        "binary",
        Form.newBuilder()
            .setGivesProbability(true)
            .setNeighbours(
                Neighbours.newBuilder()
                    .setK(5)
                    .setReferences(levels(WINDOW * 30, 4))
                    .addAllLabels(Stream.generate(random::nextBoolean).limit(30).toList())));
    add(
        stack,
        "nac",
        form()
            .setKmerSums(
                KmerSums.newBuilder()
                    .setUnit(0.001)
                    .setLongestCounted(3)
                    .addAllCounted(wholes(84, 200))
                    .setLongestPlaced(1)
                    .addAllPlaced(wholes(84, 200))));
    stack
        .getMetaModelBuilder()
        .setName("logistic")
        .addAllGrids(
            Collections.nCopies(
                8, Grid.newBuilder().setFirst(-128).setStep(64).setLevels(256).build()))
        .setForm(form().setLinear(Linear.newBuilder().addAllWeights(doubles(8))));
    for (int base = 0; base < 4; base++) {
      stack.addBackgroundsBuilder().addAllCounts(Collections.nCopies(6000, 1));
    }
    stack
        .getProvenanceBuilder()
        .setDescription("Random numbers.")
        .addMeasurementsBuilder()
        .setSet("none")
        .addMetrics("auc")
        .addValues(0.5);
    return stack.build();
  }

  byte[] bases(int length) {
    return levels(length, 4).toByteArray();
  }

  Forest forest(
      int trees, int splits, int features, int thresholds, int largest, boolean oblivious) {
    Forest.Builder forest = Forest.newBuilder().setUnit(0.3 / largest);
    for (int i = 0; i < trees; i++) {
      Tree.Builder tree = forest.addTreesBuilder().setThresholds(levels(splits, thresholds));
      for (int split = 0; split < splits; split++) {
        tree.addFeatures(random.nextInt(features));
        if (!oblivious) {
          tree.addParents(random.nextInt(split + 1));
        }
      }
      tree.addAllLeaves(wholes(oblivious ? 1 << splits : splits + 1, largest));
    }
    return forest.build();
  }

  ByteString levels(int count, int bound) {
    byte[] levels = new byte[count];
    for (int i = 0; i < count; i++) {
      levels[i] = (byte) random.nextInt(bound);
    }
    return ByteString.copyFrom(levels);
  }

  private static void add(Stack.Builder stack, String encoding, Form.Builder form) {
    stack
        .addBaseModelsBuilder()
        .setName(form.getShapeCase().name())
        .addEncodings(encoding)
        .setForm(form);
  }

  private Form.Builder form() {
    return Form.newBuilder().setBias(random.nextDouble(-0.2, 0.2));
  }

  private Layer layer(int inputs, int width) {
    return Layer.newBuilder()
        .addAllBiases(floats(width))
        .addAllWeights(floats(inputs * width))
        .build();
  }

  private List<Double> doubles(int count) {
    return random.doubles(count, -0.5, 0.5).boxed().toList();
  }

  List<Float> floats(int count) {
    return doubles(count).stream().map(Double::floatValue).toList();
  }

  private List<Integer> wholes(int count, int largest) {
    return random.ints(count, -largest, largest + 1).boxed().toList();
  }
}
