package org.methylstream.model.kernel;

import static org.methylstream.model.kernel.Shapes.require;

import org.methylstream.model.format.Layer;

/**
 * A fully connected layer.
 *
 * @param weights a row of {@link #width} for each input
 */
public record Dense(float[] biases, float[] weights) {
  static Dense of(Layer layer, int inputs) {
    require(
        layer.getBiasesCount() > 0
            && layer.getWeightsCount() == (long) inputs * layer.getBiasesCount(),
        "a layer's weights");
    return new Dense(Shapes.floats(layer.getBiasesList()), Shapes.floats(layer.getWeightsList()));
  }

  public int width() {
    return biases.length;
  }

  public int inputs() {
    return weights.length / biases.length;
  }

  /** Writes the biases plus the chosen rows to {@code out}. */
  public void apply(FloatKernels kernels, Choice rows, float[] out, int to) {
    System.arraycopy(biases, 0, out, to, biases.length);
    kernels.addRows(weights, rows, out, to, biases.length);
  }

  /** Chooses a k-mer's one-hot bases, as the input of a layer of this width. */
  public static void chooseBases(int kmer, int length, int width, Choice choice) {
    choice.clear();
    for (int i = 0; i < length; i++) {
      choice.add((4 * i + ((kmer >> (2 * (length - 1 - i))) & 3)) * width, 1);
    }
  }

  /** Chooses the rows for the rectified outputs of the layer before. */
  Choice rectified(float[] before, Choice choice) {
    choice.clear();
    for (int input = 0; input < before.length; input++) {
      choice.add(input * biases.length, Math.max(0, before[input]));
    }
    return choice;
  }
}
