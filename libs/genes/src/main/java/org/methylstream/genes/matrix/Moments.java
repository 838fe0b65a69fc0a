package org.methylstream.genes.matrix;

/** Each feature's count of values, sum and sum of squares over some genes, exact in levels. */
public record Moments(int genes, int[] counts, long[] sums, long[] squares) {
  public static Moments of(GeneMatrix matrix, int[] genes) {
    int width = matrix.width();
    Moments moments = new Moments(genes.length, new int[width], new long[width], new long[width]);
    for (int gene : genes) {
      for (int entry = matrix.from(gene); entry < matrix.to(gene); entry++) {
        int feature = matrix.featureAt(entry);
        long level = matrix.levelAt(entry);
        moments.counts[feature]++;
        moments.sums[feature] += level;
        moments.squares[feature] += level * level;
      }
    }
    return moments;
  }

  public double mean(int feature) {
    return (double) sums[feature] / GeneMatrix.ONE / genes;
  }

  public double variance(int feature) {
    double spread = (double) genes * squares[feature] - (double) sums[feature] * sums[feature];
    return spread / ((double) genes * genes * GeneMatrix.ONE * GeneMatrix.ONE);
  }
}
