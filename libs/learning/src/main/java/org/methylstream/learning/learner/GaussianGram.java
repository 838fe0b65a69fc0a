package org.methylstream.learning.learner;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.methylstream.encoding.tile.TilePlan;
import org.methylstream.model.kernel.Distances;
import org.methylstream.model.kernel.FloatKernels;
import smile.math.kernel.MercerKernel;

/** The Gaussian kernel between every two examples, worked out by the scoring kernels for Smile. */
final class GaussianGram implements MercerKernel<Integer> {
  private static final long serialVersionUID = 1;

  private final float[][] values;

  GaussianGram(Examples examples, float gamma) {
    int size = examples.size();
    TilePlan.Builder columns = new TilePlan.Builder(examples.inputs().windows().length());
    Distances distances =
        new Distances(
            examples.features(),
            examples.references(IntStream.range(0, size).toArray()),
            size,
            columns);
    float[][] rows = new float[size][size];
    float[] ones = new float[Distances.BLOCK];
    Arrays.fill(ones, 1);
    float[] terms = new float[Distances.BLOCK];
    FloatKernels kernels = FloatKernels.forDistances(size, size);
    columns
        .build()
        .forEach(
            examples.inputs(),
            tile ->
                distances.forEach(
                    tile,
                    kernels,
                    (site, first, block) -> {
                      Arrays.fill(terms, 0);
                      kernels.addGaussians(block, gamma, ones, 0, terms);
                      System.arraycopy(
                          terms,
                          0,
                          rows[tile.first() + site],
                          first,
                          Math.min(block.length, size - first));
                    }));
    values = rows;
  }

  /** The solver adds examples in no order, and asks with the new one last: its row is then hot. */
  @Override
  public double k(Integer a, Integer b) {
    return values[b][a];
  }

  @Override
  public double[] kg(Integer a, Integer b) {
    return new double[] {k(a, b)};
  }

  @Override
  public MercerKernel<Integer> of(double[] hyperparameters) {
    return this;
  }

  @Override
  public double[] hyperparameters() {
    return new double[0];
  }

  @Override
  public double[] lo() {
    return hyperparameters();
  }

  @Override
  public double[] hi() {
    return hyperparameters();
  }
}
