package org.methylstream.model.kernel;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.methylstream.encoding.Feature;
import org.methylstream.encoding.tile.TilePlan;

/**
 * The features that read one column.
 *
 * @param column its index in the tile plan
 * @param features their indices among the form's features
 * @param values each one's value at each level
 */
record ColumnGroup(int column, int[] features, double[][] values) {

  /** The groups, in the order in which the features first use their columns. */
  static List<ColumnGroup> of(List<Feature> features, TilePlan.Builder columns) {
    Map<Integer, List<Integer>> groups = new LinkedHashMap<>();
    for (int i = 0; i < features.size(); i++) {
      groups.computeIfAbsent(columns.add(features.get(i).column()), _ -> new ArrayList<>()).add(i);
    }
    List<ColumnGroup> all = new ArrayList<>();
    groups.forEach(
        (column, members) ->
            all.add(
                new ColumnGroup(
                    column,
                    members.stream().mapToInt(i -> i).toArray(),
                    members.stream().map(i -> features.get(i).values()).toArray(double[][]::new))));
    return all;
  }

  int levels() {
    return values[0].length;
  }
}
