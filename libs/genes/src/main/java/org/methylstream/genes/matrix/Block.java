package org.methylstream.genes.matrix;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.methylstream.genes.read.Aliases;
import org.methylstream.genes.read.Triplets;

/**
 * One source, feature by feature, with its genes resolved and its values scaled. A value becomes
 * the share of its feature's values that are no larger in size, with its sign, as Harmonizome
 * standardises them. So presence stays 1, up and down stay 1 and -1, and units do not matter.
 *
 * @param starts where each feature's entries start in {@code rows} and {@code levels}
 * @param rows indices into {@code genes}
 */
record Block(
    Source source,
    List<String> genes,
    List<String> features,
    int[] starts,
    int[] rows,
    byte[] levels) {

  /** {@code resolver} gives an identifier's gene, if it has one. */
  static Block of(String name, Triplets triplets, Function<String, Optional<String>> resolver) {
    List<String> genes = new ArrayList<>();
    List<String> unresolved = new ArrayList<>();
    Map<String, Integer> rowOfKey = new HashMap<>();
    int[] rowOf = new int[triplets.identifiers().size()];
    for (int i = 0; i < rowOf.length; i++) {
      String identifier = triplets.identifiers().get(i);
      String gene = resolver.apply(identifier).orElse(null);
      rowOf[i] = gene == null ? -1 : rowOfKey.computeIfAbsent(Aliases.key(gene), _ -> genes.size());
      if (gene == null) {
        unresolved.add(identifier);
      } else if (rowOf[i] == genes.size()) {
        genes.add(gene);
      }
    }
    Grouping byFeature =
        Grouping.of(triplets.size(), triplets.features().size(), triplets::columnAt);
    int[] order = IntStream.range(0, triplets.features().size()).toArray();
    IntArrays.mergeSort(
        order, (a, b) -> triplets.features().get(a).compareTo(triplets.features().get(b)));
    List<String> features = new ArrayList<>();
    IntArrayList starts = IntArrayList.of(0);
    int[] rows = new int[triplets.size()];
    byte[] levels = new byte[rows.length];
    float[] values = new float[genes.size()];
    int end = 0;
    for (int feature : order) {
      int start = end;
      for (int at = byFeature.from(feature); at < byFeature.to(feature); at++) {
        int entry = byFeature.items()[at];
        int row = rowOf[triplets.rowAt(entry)];
        if (row >= 0) {
          if (values[row] == 0) {
            rows[end++] = row;
          }
          values[row] = stronger(values[row], triplets.valueAt(entry));
        }
      }
      if (end > start) {
        scale(values, rows, levels, start, end);
        features.add(triplets.features().get(feature));
        starts.add(end);
      }
    }
    Source source =
        new Source(name, genes.size(), features.size(), end, unresolved, triplets.textColumns());
    return new Block(source, genes, features, starts.toIntArray(), rows, levels);
  }

  /** Of two values for one gene, as its old and new symbol may give. */
  private static float stronger(float a, float b) {
    return Math.abs(a) == Math.abs(b) ? Math.max(a, b) : Math.abs(a) > Math.abs(b) ? a : b;
  }

  /** Moves one feature's values into levels, and leaves {@code values} zero again. */
  private static void scale(float[] values, int[] rows, byte[] levels, int start, int end) {
    float[] sizes = new float[end - start];
    for (int at = start; at < end; at++) {
      sizes[at - start] = -Math.abs(values[rows[at]]);
    }
    Arrays.sort(sizes);
    for (int at = start; at < end; at++) {
      float value = values[rows[at]];
      int noLarger = sizes.length - countBelow(sizes, -Math.abs(value));
      int level = (int) Math.ceilDiv((long) GeneMatrix.ONE * noLarger, sizes.length);
      levels[at] = (byte) (value < 0 ? -level : level);
      values[rows[at]] = 0;
    }
  }

  private static int countBelow(float[] sorted, float value) {
    int low = 0;
    int high = sorted[0] == value ? 0 : sorted.length;
    while (low < high) {
      int middle = (low + high) >>> 1;
      if (sorted[middle] < value) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    return low;
  }
}
