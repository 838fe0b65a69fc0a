package org.methylstream.model.kernel;

import static org.methylstream.model.kernel.Shapes.require;

import java.util.List;
import org.methylstream.encoding.Feature;
import org.methylstream.encoding.tile.Tile;
import org.methylstream.encoding.tile.TilePlan;
import org.methylstream.model.format.Linear;

/** Folds the weights of all the features of a column into one table, and sums a table a column. */
final class LinearScorer implements Scorer {
  private final List<ColumnGroup> groups;
  private final double[][] tables;

  LinearScorer(Linear linear, List<Feature> features, TilePlan.Builder columns) {
    boolean squares = linear.getSquareWeightsCount() > 0;
    require(linear.getWeightsCount() == features.size(), "the weights");
    require(!squares || linear.getSquareWeightsCount() == features.size(), "the weights");
    groups = ColumnGroup.of(features, columns);
    tables = new double[groups.size()][];
    for (int g = 0; g < tables.length; g++) {
      ColumnGroup group = groups.get(g);
      tables[g] = new double[group.levels()];
      for (int i = 0; i < group.features().length; i++) {
        double weight = linear.getWeights(group.features()[i]);
        double square = squares ? linear.getSquareWeights(group.features()[i]) : 0;
        for (int level = 0; level < group.levels(); level++) {
          double value = group.values()[i][level];
          tables[g][level] += (weight + square * value) * value;
        }
      }
    }
  }

  @Override
  public void add(Tile tile, double[] sums) {
    byte[] data = tile.data();
    for (int g = 0; g < tables.length; g++) {
      double[] table = tables[g];
      int offset = tile.offsets()[groups.get(g).column()];
      for (int site = 0; site < tile.sites(); site++) {
        sums[site] += table[Byte.toUnsignedInt(data[offset + tile.lane(site)])];
      }
    }
  }
}
