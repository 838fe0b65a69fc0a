package org.methylstream.genes.check;

import com.google.common.primitives.Ints;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import smile.clustering.HierarchicalClustering;
import smile.clustering.linkage.CompleteLinkage;

/** Orders rows so that like ones are neighbours: complete linkage on Euclidean distances. */
public final class Dendrogram {
  private Dendrogram() {}

  public static int[] leaves(double[][] rows) {
    List<int[]> clusters = new ArrayList<>();
    IntStream.range(0, rows.length).forEach(row -> clusters.add(new int[] {row}));
    if (rows.length > 1) {
      for (int[] merge : HierarchicalClustering.fit(CompleteLinkage.of(rows)).tree()) {
        clusters.add(Ints.concat(clusters.get(merge[0]), clusters.get(merge[1])));
      }
    }
    return clusters.isEmpty() ? new int[0] : clusters.getLast();
  }
}
