package org.methylstream.model.kernel;

import static org.methylstream.encoding.tile.Species.FLOATS;

import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.VectorMask;
import jdk.incubator.vector.VectorOperators;

/** It multiplies and then adds, since a fused operation is very slow on a CPU that lacks it. */
final class VectorFloatKernels implements FloatKernels {
  private static final int WIDTH = FLOATS.length();

  @Override
  public void addRows(float[] table, Choice rows, float[] out, int to, int width) {
    int column = 0;
    for (; column + 8 * WIDTH <= width; column += 8 * WIDTH) {
      addEightVectors(table, rows, column, out, to + column);
    }
    for (; column + 4 * WIDTH <= width; column += 4 * WIDTH) {
      addFourVectors(table, rows, column, out, to + column);
    }
    for (; column + WIDTH <= width; column += WIDTH) {
      addVector(table, rows, column, out, to + column);
    }
    ScalarFloatKernels.addColumns(table, rows, out, to, column, width);
  }

  /** Independent sums hide the latency of an addition, and share the look-up of each row. */
  private static void addEightVectors(float[] table, Choice rows, int column, float[] out, int to) {
    FloatVector a = FloatVector.fromArray(FLOATS, out, to);
    FloatVector b = FloatVector.fromArray(FLOATS, out, to + WIDTH);
    FloatVector c = FloatVector.fromArray(FLOATS, out, to + 2 * WIDTH);
    FloatVector d = FloatVector.fromArray(FLOATS, out, to + 3 * WIDTH);
    FloatVector e = FloatVector.fromArray(FLOATS, out, to + 4 * WIDTH);
    FloatVector f = FloatVector.fromArray(FLOATS, out, to + 5 * WIDTH);
    FloatVector g = FloatVector.fromArray(FLOATS, out, to + 6 * WIDTH);
    FloatVector h = FloatVector.fromArray(FLOATS, out, to + 7 * WIDTH);
    for (int row = 0; row < rows.count; row++) {
      int from = rows.starts[row] + column;
      FloatVector factor = FloatVector.broadcast(FLOATS, rows.factors[row]);
      a = a.add(FloatVector.fromArray(FLOATS, table, from).mul(factor));
      b = b.add(FloatVector.fromArray(FLOATS, table, from + WIDTH).mul(factor));
      c = c.add(FloatVector.fromArray(FLOATS, table, from + 2 * WIDTH).mul(factor));
      d = d.add(FloatVector.fromArray(FLOATS, table, from + 3 * WIDTH).mul(factor));
      e = e.add(FloatVector.fromArray(FLOATS, table, from + 4 * WIDTH).mul(factor));
      f = f.add(FloatVector.fromArray(FLOATS, table, from + 5 * WIDTH).mul(factor));
      g = g.add(FloatVector.fromArray(FLOATS, table, from + 6 * WIDTH).mul(factor));
      h = h.add(FloatVector.fromArray(FLOATS, table, from + 7 * WIDTH).mul(factor));
    }
    a.intoArray(out, to);
    b.intoArray(out, to + WIDTH);
    c.intoArray(out, to + 2 * WIDTH);
    d.intoArray(out, to + 3 * WIDTH);
    e.intoArray(out, to + 4 * WIDTH);
    f.intoArray(out, to + 5 * WIDTH);
    g.intoArray(out, to + 6 * WIDTH);
    h.intoArray(out, to + 7 * WIDTH);
  }

  private static void addFourVectors(float[] table, Choice rows, int column, float[] out, int to) {
    FloatVector a = FloatVector.fromArray(FLOATS, out, to);
    FloatVector b = FloatVector.fromArray(FLOATS, out, to + WIDTH);
    FloatVector c = FloatVector.fromArray(FLOATS, out, to + 2 * WIDTH);
    FloatVector d = FloatVector.fromArray(FLOATS, out, to + 3 * WIDTH);
    for (int row = 0; row < rows.count; row++) {
      int from = rows.starts[row] + column;
      FloatVector factor = FloatVector.broadcast(FLOATS, rows.factors[row]);
      a = a.add(FloatVector.fromArray(FLOATS, table, from).mul(factor));
      b = b.add(FloatVector.fromArray(FLOATS, table, from + WIDTH).mul(factor));
      c = c.add(FloatVector.fromArray(FLOATS, table, from + 2 * WIDTH).mul(factor));
      d = d.add(FloatVector.fromArray(FLOATS, table, from + 3 * WIDTH).mul(factor));
    }
    a.intoArray(out, to);
    b.intoArray(out, to + WIDTH);
    c.intoArray(out, to + 2 * WIDTH);
    d.intoArray(out, to + 3 * WIDTH);
  }

  private static void addVector(float[] table, Choice rows, int column, float[] out, int to) {
    FloatVector sum = FloatVector.fromArray(FLOATS, out, to);
    for (int row = 0; row < rows.count; row++) {
      sum =
          sum.add(
              FloatVector.fromArray(FLOATS, table, rows.starts[row] + column)
                  .mul(rows.factors[row]));
    }
    sum.intoArray(out, to);
  }

  @Override
  public void addGaussians(
      float[] distances, float gamma, float[] weights, int firstWeight, float[] sums) {
    float scale = -gamma / (1 << SQUARINGS);
    for (int i = 0; i < distances.length; i += WIDTH) {
      FloatVector x = FloatVector.fromArray(FLOATS, distances, i).mul(scale);
      x = x.blend(-1, x.lt(-1));
      FloatVector power = FloatVector.broadcast(FLOATS, 1);
      for (int term = TAYLOR; term > 0; term--) {
        power = power.mul(x.mul(1f / term)).add(1);
      }
      for (int squaring = 0; squaring < SQUARINGS; squaring++) {
        power = power.mul(power);
      }
      int to = i & (sums.length - 1);
      FloatVector.fromArray(FLOATS, sums, to)
          .add(power.mul(FloatVector.fromArray(FLOATS, weights, firstWeight + i)))
          .intoArray(sums, to);
    }
  }

  @Override
  public int firstWithin(float[] distances, float limit) {
    FloatVector limits = FloatVector.broadcast(FLOATS, limit);
    for (int i = 0; i < distances.length; i += WIDTH) {
      VectorMask<Float> within =
          FloatVector.fromArray(FLOATS, distances, i).compare(VectorOperators.LE, limits);
      if (within.anyTrue()) {
        return i + within.firstTrue();
      }
    }
    return distances.length;
  }
}
