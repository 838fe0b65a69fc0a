package org.methylstream.genes.rank;

import java.util.Arrays;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import org.methylstream.encoding.Feature;
import org.methylstream.genes.matrix.GeneMatrix;

/** Some of the matrix's features, each a predictor as it stands. */
final class KeptFeatures implements Predictors {
  private final GeneMatrix matrix;
  private final int[] kept;
  private final List<Feature> features;

  /** {@code kept} is sorted. */
  KeptFeatures(GeneMatrix matrix, int[] kept) {
    this.matrix = matrix;
    this.kept = kept;
    features =
        IntStream.range(0, kept.length)
            .mapToObj(i -> Predictors.column(i, GeneMatrix.ONE, GeneMatrix.ONE))
            .toList();
  }

  @Override
  public List<Feature> features() {
    return features;
  }

  @Override
  public byte[] levels(int gene) {
    byte[] levels = new byte[kept.length];
    Arrays.fill(levels, (byte) GeneMatrix.ONE);
    forEachEntry(
        gene,
        (predictor, entry) -> levels[predictor] = (byte) (GeneMatrix.ONE + matrix.levelAt(entry)));
    return levels;
  }

  @Override
  public int source(int predictor) {
    return matrix.sourceOf(kept[predictor]);
  }

  @Override
  public void attribute(int gene, double[] amounts, Shares shares) {
    forEachEntry(gene, (predictor, _) -> shares.add(kept[predictor], amounts[predictor]));
  }

  @Override
  public void attribute(double[] amounts, Shares shares) {
    for (int predictor = 0; predictor < kept.length; predictor++) {
      shares.add(kept[predictor], amounts[predictor]);
    }
  }

  private void forEachEntry(int gene, BiConsumer<Integer, Integer> action) {
    for (int entry = matrix.from(gene); entry < matrix.to(gene); entry++) {
      int predictor = Arrays.binarySearch(kept, matrix.featureAt(entry));
      if (predictor >= 0) {
        action.accept(predictor, entry);
      }
    }
  }
}
