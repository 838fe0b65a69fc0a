package org.methylstream.model.kernel;

import static org.methylstream.model.kernel.Shapes.require;

import org.methylstream.encoding.tile.Tile;
import org.methylstream.model.format.Network;

/**
 * Convolution filters and the dense layer after them. A filter's output depends on one k-mer alone,
 * so both fold into a row for each position and k-mer, and a site costs one row a position.
 */
final class FilterLayer implements FirstLayer {
  private static final int LONGEST_FILTER = 6;
  private static final int LARGEST_TABLE = 1 << 25;

  private final int length;
  private final int positions;
  private final Dense filters;
  private final Dense layer;
  private final Lazy<KmerRows> table = new Lazy<>(this::fold);

  FilterLayer(Network network, int window) {
    length = network.getFilterLength();
    require(length > 0 && length <= Math.min(window, LONGEST_FILTER), "the filters");
    positions = window - length + 1;
    filters = Dense.of(network.getLayers(0), 4 * length);
    layer = Dense.of(network.getLayers(1), positions * filters.width());
    require(((long) positions << (2 * length)) * layer.width() <= LARGEST_TABLE, "the filters");
  }

  private KmerRows fold() {
    FloatKernels kernels = new ScalarFloatKernels();
    int width = layer.width();
    int kmers = 1 << (2 * length);
    float[] folded = new float[positions * kmers * width];
    float[] outputs = new float[filters.width()];
    Choice choice = new Choice(Math.max(length, outputs.length));
    for (int kmer = 0; kmer < kmers; kmer++) {
      Dense.chooseBases(kmer, length, outputs.length, choice);
      filters.apply(kernels, choice, outputs, 0);
      layer.rectified(outputs, choice);
      for (int position = 0; position < positions; position++) {
        kernels.addRows(layer.weights(), choice, folded, (position * kmers + kmer) * width, width);
        for (int row = 0; row < choice.count; row++) {
          choice.starts[row] += outputs.length * width;
        }
      }
    }
    return new KmerRows(length, positions, layer.biases(), folded);
  }

  @Override
  public float[] apply(Tile tile, FloatKernels kernels) {
    return table.get().sum(tile);
  }
}
