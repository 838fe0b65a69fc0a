package org.methylstream.model.kernel;

/** The plain twin of {@link VectorFloatKernels}. */
final class ScalarFloatKernels implements FloatKernels {
  @Override
  public void addRows(float[] table, Choice rows, float[] out, int to, int width) {
    addColumns(table, rows, out, to, 0, width);
  }

  static void addColumns(float[] table, Choice rows, float[] out, int to, int first, int width) {
    for (int column = first; column < width; column++) {
      float sum = out[to + column];
      for (int row = 0; row < rows.count; row++) {
        sum += table[rows.starts[row] + column] * rows.factors[row];
      }
      out[to + column] = sum;
    }
  }

  @Override
  public void addGaussians(
      float[] distances, float gamma, float[] weights, int firstWeight, float[] sums) {
    float scale = -gamma / (1 << SQUARINGS);
    for (int i = 0; i < distances.length; i++) {
      float x = distances[i] * scale;
      x = x < -1 ? -1 : x;
      float power = 1;
      for (int term = TAYLOR; term > 0; term--) {
        power = power * (x * (1f / term)) + 1;
      }
      for (int squaring = 0; squaring < SQUARINGS; squaring++) {
        power *= power;
      }
      sums[i & (sums.length - 1)] += power * weights[firstWeight + i];
    }
  }

  @Override
  public int firstWithin(float[] distances, float limit) {
    int i = 0;
    while (i < distances.length && distances[i] > limit) {
      i++;
    }
    return i;
  }
}
