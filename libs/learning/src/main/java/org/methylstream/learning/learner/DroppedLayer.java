package org.methylstream.learning.learner;

import java.util.SplittableRandom;
import org.methylstream.model.kernel.Choice;
import org.methylstream.model.kernel.LogOdds;

/** A dense layer in training, with the rectifier and the dropout that come before it. */
final class DroppedLayer {
  private static final int DRAWS = 1 << 14;

  final TrainedLayer layer;
  final float[] outputs;
  private final SplittableRandom random;
  private final Choice input;
  private final float[] passed;

  /** Factors drawn once, 0 for a dropped input. Each example takes a random stretch of them. */
  private final float[] keeps;

  DroppedLayer(int inputs, int width, double dropout, SplittableRandom random) {
    this.random = random;
    layer = TrainedLayer.later(inputs, width, random);
    outputs = new float[width];
    input = new Choice(inputs);
    passed = new float[inputs];
    keeps = new float[DRAWS + inputs];
    for (int i = 0; i < keeps.length; i++) {
      keeps[i] = random.nextDouble() < dropout ? 0 : (float) (1 / (1 - dropout));
    }
  }

  void forward(float[] before) {
    System.arraycopy(keeps, random.nextInt(DRAWS), passed, 0, passed.length);
    for (int i = 0; i < passed.length; i++) {
      passed[i] *= Math.max(0, Math.signum(before[i]));
    }
    input.clear();
    for (int i = 0; i < passed.length; i++) {
      input.add(i * layer.width, before[i] * passed[i]);
    }
    layer.forward(input, outputs, 0);
  }

  /** Takes {@link #outputs} as their gradients, and leaves the inputs' in {@code before}. */
  void backward(float[] before) {
    layer.learn(input, outputs, 0);
    layer.backward(outputs, before);
    for (int i = 0; i < passed.length; i++) {
      before[i] *= passed[i];
    }
  }

  /** A whole step for a last layer: replaces {@code before} with its gradients of the log loss. */
  void classify(float[] before, int label) {
    forward(before);
    outputs[0] = (float) (LogOdds.logistic(outputs[0]) - label);
    backward(before);
  }
}
