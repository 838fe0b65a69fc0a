package org.methylstream.learning.learner;

import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import org.methylstream.encoding.tile.FeatureMatrix;
import org.methylstream.model.format.Form;
import org.methylstream.model.format.Layer;
import org.methylstream.model.format.Network;
import org.methylstream.model.kernel.Choice;

/**
 * A perceptron with one hidden layer, on standardised features. Smile's needs a system BLAS, which
 * most machines lack.
 */
record Perceptron(int hidden, Descent descent) implements Learner {
  Perceptron(Settings settings) {
    this(settings.whole("hidden", 64, 1, 4096), Descent.of(settings, 12, 0.3));
  }

  @Override
  public Form fit(Examples examples, long seed) {
    SplittableRandom random = new SplittableRandom(seed);
    Moments moments = Moments.of(examples);
    double[] scales =
        Arrays.stream(moments.variances())
            .map(variance -> variance > 1e-12 ? 1 / Math.sqrt(variance) : 0)
            .toArray();
    float[][] rows = new float[examples.size()][scales.length];
    FeatureMatrix matrix = examples.matrix();
    for (int site = 0; site < rows.length; site++) {
      for (int feature = 0; feature < scales.length; feature++) {
        rows[site][feature] =
            (float) ((matrix.value(site, feature) - moments.means()[feature]) * scales[feature]);
      }
    }
    TrainedLayer first = TrainedLayer.first(scales.length, hidden, random);
    DroppedLayer last = new DroppedLayer(hidden, 1, descent.dropout(), random);
    Choice input = new Choice(scales.length);
    float[] units = new float[hidden];
    descent.run(
        rows.length,
        List.of(first, last.layer),
        random,
        batch -> {
          for (int site : batch) {
            input.clear();
            for (int feature = 0; feature < scales.length; feature++) {
              input.add(feature * hidden, rows[site][feature]);
            }
            first.forward(input, units, 0);
            last.classify(units, examples.label(site));
            first.learn(input, units, 0);
          }
        });
    return Form.newBuilder()
        .setNetwork(
            Network.newBuilder()
                .addLayers(onRawFeatures(first, moments.means(), scales))
                .addLayers(last.layer.export()))
        .build();
  }

  private Layer onRawFeatures(TrainedLayer first, double[] means, double[] scales) {
    float[] weights = first.weights.means().clone();
    float[] biases = first.biases.means().clone();
    for (int i = 0; i < weights.length; i++) {
      weights[i] *= (float) scales[i / hidden];
      biases[i % hidden] -= (float) (weights[i] * means[i / hidden]);
    }
    return TrainedLayer.export(biases, weights);
  }
}
