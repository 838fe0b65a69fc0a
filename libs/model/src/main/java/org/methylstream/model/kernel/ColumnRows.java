package org.methylstream.model.kernel;

import java.util.List;
import org.methylstream.encoding.Feature;
import org.methylstream.encoding.tile.Tile;
import org.methylstream.encoding.tile.TilePlan;

/**
 * Multiplies a site's features into a matrix without listing them. A column with one feature has
 * one row, scaled by the feature's value. A column with several, such as a token with its 64
 * dimensions, has a ready row for each level.
 */
final class ColumnRows {
  final List<ColumnGroup> groups;
  private final int[] firstRows;

  ColumnRows(List<Feature> features, TilePlan.Builder columns) {
    groups = ColumnGroup.of(features, columns);
    firstRows = new int[groups.size() + 1];
    for (int g = 0; g < groups.size(); g++) {
      firstRows[g + 1] = firstRows[g] + (isScaled(groups.get(g)) ? 1 : groups.get(g).levels());
    }
  }

  static boolean isScaled(ColumnGroup group) {
    return group.features().length == 1;
  }

  int rows() {
    return firstRows[groups.size()];
  }

  int firstRow(int group) {
    return firstRows[group];
  }

  /** Chooses the site's rows, and returns the sum of the squares of the scaled rows' factors. */
  float choose(Tile tile, int site, int width, Choice choice) {
    choice.clear();
    float squares = 0;
    for (int g = 0; g < groups.size(); g++) {
      ColumnGroup group = groups.get(g);
      int level = tile.level(group.column(), site);
      if (isScaled(group)) {
        float value = (float) group.values()[0][level];
        choice.add(firstRows[g] * width, value);
        squares += value * value;
      } else {
        choice.add((firstRows[g] + level) * width, 1);
      }
    }
    return squares;
  }
}
