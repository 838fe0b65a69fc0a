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

  @Override
  public Dense table() {
    return table.get();
  }

  @Override
  public int capacity() {
    return rows.groups.size();
  }

  @Override
  public void choose(Tile tile, int site, Choice choice) {
    rows.choose(tile, site, layer.width(), choice);
  }
}
