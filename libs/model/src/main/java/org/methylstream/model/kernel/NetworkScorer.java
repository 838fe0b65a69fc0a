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
    float[] outputs = first.apply(tile, kernels);
    for (Dense layer : later) {
      outputs =
          layer.width() == 1
              ? single(layer.weights(), layer.biases()[0], outputs)
              : wide(layer, outputs, kernels);
    }
    for (int site = 0; site < tile.sites(); site++) {
      sums[site] += outputs[site];
    }
  }

  private static float[] wide(Dense layer, float[] before, FloatKernels kernels) {
    int inputs = layer.inputs();
    Choice choice = new Choice(inputs);
    float[] outputs = new float[before.length / inputs * layer.width()];
    for (int site = 0; site < before.length / inputs; site++) {
      layer.rectified(Arrays.copyOfRange(before, site * inputs, (site + 1) * inputs), choice);
      layer.apply(kernels, choice, outputs, site * layer.width());
    }
    return outputs;
  }

  /** x + |x| is twice the rectifier, and quicker than a maximum that must mind NaN. */
  private static float[] single(float[] weights, float bias, float[] before) {
    float[] outputs = new float[before.length / weights.length];
    for (int site = 0; site < outputs.length; site++) {
      float sum = 0;
      for (int input = 0; input < weights.length; input++) {
        float value = before[site * weights.length + input];
        sum += weights[input] * (value + Math.abs(value));
      }
      outputs[site] = bias + sum / 2;
    }
    return outputs;
  }
}
