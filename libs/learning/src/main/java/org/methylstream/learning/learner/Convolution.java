package org.methylstream.learning.learner;

import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import org.methylstream.encoding.Windows;
import org.methylstream.model.format.Form;
import org.methylstream.model.format.Layer;
import org.methylstream.model.format.Network;

/**
 * A small convolutional network on the bases: filters, the mean of their rectified outputs over
 * each run of {@code pool} positions, a hidden layer and the output.
 */
record Convolution(int filters, int length, int pool, int hidden, Descent descent)
    implements Learner.OfBases {
  Convolution(Settings settings) {
    this(
        settings.whole("filters", 32, 1, 512),
        settings.whole("length", 4, 1, 6),
        settings.whole("pool", 1, 1, Windows.MAX_LENGTH),
        settings.whole("hidden", 32, 1, 128),
        Descent.of(settings, 20, 0.4));
  }

  @Override
  public Form fit(Examples examples, long seed) {
    SplittableRandom random = new SplittableRandom(seed);
    Windows windows = examples.inputs().windows();
    int positions = windows.length() - length + 1;
    Filters bank = new Filters(filters, length, random);
    DroppedLayer middle =
        new DroppedLayer(
            Math.ceilDiv(positions, pool) * filters, hidden, descent.dropout(), random);
    DroppedLayer last = new DroppedLayer(hidden, 1, descent.dropout() / 2, random);
    float[] pooled = new float[middle.layer.inputs];
    char[] kmers = windows.kmers();
    descent.run(
        examples.size(),
        List.of(bank.layer, middle.layer, last.layer),
        random,
        batch -> {
          bank.tabulate();
          for (int site : batch) {
            int first = windows.starts()[site] + length - 1;
            Arrays.fill(pooled, 0);
            for (int position = 0; position < positions; position++) {
              bank.add(kmers[first + position], 1f / pool, pooled, position / pool * filters);
            }
            middle.forward(pooled);
            last.classify(middle.outputs, examples.label(site));
            middle.backward(pooled);
            for (int position = 0; position < positions; position++) {
              bank.blame(kmers[first + position], 1f / pool, pooled, position / pool * filters);
            }
          }
          bank.learn();
        });
    return Form.newBuilder()
        .setNetwork(
            Network.newBuilder()
                .setFilterLength(length)
                .addLayers(bank.layer.export())
                .addLayers(unpooled(middle.layer, positions))
                .addLayers(last.layer.export()))
        .build();
  }

  /** The same layer for unpooled inputs: a run's positions share its weights. */
  private Layer unpooled(TrainedLayer layer, int positions) {
    int block = filters * hidden;
    float[] weights = new float[positions * block];
    for (int i = 0; i < weights.length; i++) {
      weights[i] = layer.weights.means()[i / block / pool * block + i % block] / pool;
    }
    return TrainedLayer.export(layer.biases.means(), weights);
  }
}
