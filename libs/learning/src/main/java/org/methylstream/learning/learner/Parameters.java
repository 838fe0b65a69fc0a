package org.methylstream.learning.learner;

import java.util.Arrays;
import java.util.SplittableRandom;

/** Numbers that Adam trains, with decoupled weight decay, and their mean over the later steps. */
final class Parameters {
  final float[] values;
  final float[] gradients;
  private final float[] momenta;
  private final float[] squares;
  private final float[] means;
  private int steps;
  private int averaged;

  /** They start uniform within {@code reach} of zero. */
  Parameters(int size, double reach, SplittableRandom random) {
    values = new float[size];
    gradients = new float[size];
    momenta = new float[size];
    squares = new float[size];
    means = new float[size];
    for (int i = 0; i < size; i++) {
      values[i] = (float) (reach * (2 * random.nextDouble() - 1));
    }
  }

  /** Descends the gradients, and clears them. */
  void step(double rate, double decay) {
    steps++;
    float pace =
        (float)
            (rate * Math.sqrt(1 - StrictMath.pow(0.999, steps)) / (1 - StrictMath.pow(0.9, steps)));
    float kept = (float) (1 - rate * decay);
    for (int i = 0; i < values.length; i++) {
      // The offset keeps an unused weight's moments clear of subnormal numbers, which are slow.
      float gradient = gradients[i] + 1e-12f;
      momenta[i] = 0.9f * momenta[i] + 0.1f * gradient;
      squares[i] = 0.999f * squares[i] + 0.001f * gradient * gradient;
      values[i] = kept * values[i] - pace * momenta[i] / ((float) Math.sqrt(squares[i]) + 1e-6f);
    }
    Arrays.fill(gradients, 0);
  }

  void remember() {
    float share = 1f / ++averaged;
    for (int i = 0; i < values.length; i++) {
      means[i] += (values[i] - means[i]) * share;
    }
  }

  float[] means() {
    return means;
  }
}
