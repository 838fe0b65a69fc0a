package org.methylstream.learning.learner;

import com.google.common.primitives.Floats;
import java.util.Arrays;
import java.util.SplittableRandom;
import org.methylstream.model.format.Layer;
import org.methylstream.model.kernel.Choice;
import org.methylstream.model.kernel.Dense;
import org.methylstream.model.kernel.FloatKernels;

/** A dense layer in training. Its input is a {@link Choice} of rows, so zeros cost nothing. */
final class TrainedLayer {
  private static final FloatKernels KERNELS = FloatKernels.forSites(Integer.MAX_VALUE);

  final int inputs;
  final int width;
  final Parameters weights;
  final Parameters biases;
  private final Dense dense;
  private final Choice single = new Choice(1);
  private final Choice outputs;

  /** The weights output by output, as of the last step; empty for a first layer. */
  private final float[] transposed;

  private TrainedLayer(int inputs, int width, int transposedSize, SplittableRandom random) {
    this.inputs = inputs;
    this.width = width;
    weights = new Parameters(inputs * width, Math.sqrt(2.0 / inputs), random);
    biases = new Parameters(width, 0, random);
    dense = new Dense(biases.values, weights.values);
    outputs = new Choice(width);
    transposed = new float[transposedSize];
    transpose();
  }

  static TrainedLayer first(int inputs, int width, SplittableRandom random) {
    return new TrainedLayer(inputs, width, 0, random);
  }

  static TrainedLayer later(int inputs, int width, SplittableRandom random) {
    return new TrainedLayer(inputs, width, inputs * width, random);
  }

  void forward(Choice input, float[] out, int to) {
    dense.apply(KERNELS, input, out, to);
  }

  /** Adds to the gradients, given those of the outputs at {@code errors[from..from + width)}. */
  void learn(Choice input, float[] errors, int from) {
    for (int row = 0; row < input.count(); row++) {
      single.clear().add(from, input.factor(row));
      KERNELS.addRows(errors, single, weights.gradients, input.start(row), width);
    }
    single.clear().add(from, 1);
    KERNELS.addRows(errors, single, biases.gradients, 0, width);
  }

  /** The inputs' gradients, given the outputs'. */
  void backward(float[] errors, float[] before) {
    outputs.clear();
    for (int output = 0; output < width; output++) {
      outputs.add(output * inputs, errors[output]);
    }
    Arrays.fill(before, 0);
    KERNELS.addRows(transposed, outputs, before, 0, inputs);
  }

  void step(double rate, double decay) {
    weights.step(rate, decay);
    biases.step(rate, 0);
    transpose();
  }

  private void transpose() {
    for (int input = 0; input < transposed.length / width; input++) {
      for (int output = 0; output < width; output++) {
        transposed[output * inputs + input] = weights.values[input * width + output];
      }
    }
  }

  static Layer export(float[] biases, float[] weights) {
    return Layer.newBuilder()
        .addAllBiases(Floats.asList(biases))
        .addAllWeights(Floats.asList(weights))
        .build();
  }

  Layer export() {
    return export(biases.means(), weights.means());
  }
}
