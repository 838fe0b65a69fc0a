package org.methylstream.model.kernel;

import static org.methylstream.model.kernel.Shapes.require;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.methylstream.encoding.Feature;
import org.methylstream.encoding.tile.Tile;
import org.methylstream.encoding.tile.TilePlan;
import org.methylstream.model.format.Network;

/** Runs a small network site by site, with a layer's outputs across the lanes. */
final class NetworkScorer implements Scorer {
  private final FirstLayer first;
  private final List<Dense> later = new ArrayList<>();

  NetworkScorer(Network network, List<Feature> features, TilePlan.Builder columns) {
    int folded = network.getFilterLength() == 0 ? 1 : 2;
    require(network.getLayersCount() >= folded, "the layers");
    require(network.getLayersList().getLast().getBiasesCount() == 1, "the layers");
    first =
        folded == 1
            ? new FeatureLayer(Dense.of(network.getLayers(0), features.size()), features, columns)
            : new FilterLayer(network, columns.window());
    for (int i = folded; i < network.getLayersCount(); i++) {
      later.add(Dense.of(network.getLayers(i), network.getLayers(i - 1).getBiasesCount()));
    }
  }

  @Override
  public void add(Tile tile, double[] sums) {
    FloatKernels kernels = FloatKernels.forSites(tile.sites());
    Dense table = first.table();
    float[][] outputs = new float[later.size() + 1][];
    Arrays.setAll(outputs, i -> new float[(i == 0 ? table : later.get(i - 1)).width()]);
    Choice choice =
        new Choice(later.stream().mapToInt(Dense::inputs).reduce(first.capacity(), Math::max));
    for (int site = 0; site < tile.sites(); site++) {
      first.choose(tile, site, choice);
      table.apply(kernels, choice, outputs[0], 0);
      for (int i = 0; i < later.size(); i++) {
        Dense layer = later.get(i);
        layer.apply(kernels, layer.rectified(outputs[i], choice), outputs[i + 1], 0);
      }
      sums[site] += outputs[later.size()][0];
    }
  }
}
