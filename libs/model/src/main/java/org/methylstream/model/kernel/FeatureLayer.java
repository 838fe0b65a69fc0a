package org.methylstream.model.kernel;

import java.util.List;
import org.methylstream.encoding.Feature;
import org.methylstream.encoding.tile.Tile;
import org.methylstream.encoding.tile.TilePlan;

/** A first layer that reads features. */
final class FeatureLayer implements FirstLayer {
  private final Dense layer;
  private final ColumnRows rows;
  private final Lazy<Dense> table = new Lazy<>(this::fold);

  FeatureLayer(Dense layer, List<Feature> features, TilePlan.Builder columns) {
    this.layer = layer;
    this.rows = new ColumnRows(features, columns);
  }

  private Dense fold() {
    int width = layer.width();
    float[] folded = new float[Math.multiplyExact(rows.rows(), width)];
    for (int g = 0; g < rows.groups.size(); g++) {
      ColumnGroup group = rows.groups.get(g);
      boolean scaled = ColumnRows.isScaled(group);
      Choice choice = new Choice(group.features().length);
      for (int level = 0; level < (scaled ? 1 : group.levels()); level++) {
        choice.clear();
        for (int i = 0; i < group.features().length; i++) {
          choice.add(group.features()[i] * width, scaled ? 1 : (float) group.values()[i][level]);
        }
        ScalarFloatKernels.addColumns(
            layer.weights(), choice, folded, (rows.firstRow(g) + level) * width, 0, width);
      }
    }
    return new Dense(layer.biases(), folded);
  }

  private int width() {
    return layer.width();
  }

  @Override
  public float[] apply(Tile tile, FloatKernels kernels) {
    Dense folded = table.get();
    Choice choice = new Choice(rows.groups.size());
    float[] outputs = new float[tile.sites() * width()];
    for (int site = 0; site < tile.sites(); site++) {
      rows.choose(tile, site, width(), choice);
      folded.apply(kernels, choice, outputs, site * width());
    }
    return outputs;
  }
}
