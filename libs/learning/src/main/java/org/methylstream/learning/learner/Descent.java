package org.methylstream.learning.learner;

import static java.util.stream.Collectors.toCollection;

import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/**
 * How a network is trained: Adam on shuffled batches, with dropout before each dense layer after
 * the first, and the weights averaged over the later half of the epochs.
 */
record Descent(int epochs, double rate, double decay, double dropout) {
  private static final int BATCH = 64;

  static Descent of(Settings settings, int epochs, double dropout) {
    return new Descent(
        settings.whole("epochs", epochs, 1, 10_000),
        settings.rate(0.003),
        settings.number("decay", 0.1, 0, 100),
        settings.number("dropout", dropout, 0, 0.95));
  }

  /** {@code learn} adds a batch's gradients to the layers. */
  void run(
      int size, List<TrainedLayer> layers, SplittableRandom random, Consumer<List<Integer>> learn) {
    List<Integer> order = IntStream.range(0, size).boxed().collect(toCollection(ArrayList::new));
    for (int epoch = 0; epoch < epochs; epoch++) {
      Collections.shuffle(order, random);
      for (List<Integer> batch : Lists.partition(order, BATCH)) {
        learn.accept(batch);
        layers.forEach(layer -> layer.step(rate, decay));
      }
      if (epoch >= epochs / 2) {
        for (TrainedLayer layer : layers) {
          layer.weights.remember();
          layer.biases.remember();
        }
      }
    }
  }
}
