package org.methylstream.model.kernel;

import static org.methylstream.model.kernel.Shapes.require;

import java.util.Arrays;
import java.util.function.IntUnaryOperator;
import org.methylstream.encoding.tile.Tile;
import org.methylstream.model.format.Tree;

/**
 * A {@link Tree} in arrays, with the plain kernel for it.
 *
 * @param columns each split's column in the tile plan
 * @param parents empty for an oblivious tree
 * @param ifMet the next split that a site faces once it has met each split, or 0 at a leaf
 * @param ifMissed the same once it has missed it
 * @param hasSmallRanks whether its ranks and thresholds all fit signed bytes
 */
public record PackedTree(
    int[] columns,
    byte[] thresholds,
    int[] parents,
    int[] ifMet,
    int[] ifMissed,
    short[] leaves,
    boolean hasSmallRanks) {
  private static final int DEEPEST_OBLIVIOUS = 16;

  public static PackedTree of(
      Tree tree, IntUnaryOperator columnOfFeature, IntUnaryOperator levelsOfFeature) {
    int splits = tree.getFeaturesCount();
    int[] parents = new int[tree.getParentsCount()];
    require(tree.getThresholds().size() == splits, "a tree's thresholds");
    require(
        parents.length == 0 ? splits <= DEEPEST_OBLIVIOUS : parents.length == splits,
        "a tree's splits");
    require(
        tree.getLeavesCount() == (parents.length == 0 ? 1 << splits : splits + 1),
        "a tree's leaves");
    int[] columns = new int[splits];
    boolean small = true;
    for (int split = 0; split < splits; split++) {
      columns[split] = columnOfFeature.applyAsInt(tree.getFeatures(split));
      small &=
          levelsOfFeature.applyAsInt(tree.getFeatures(split)) <= Byte.MAX_VALUE
              && tree.getThresholds().byteAt(split) >= 0;
    }
    short[] leaves = new short[tree.getLeavesCount()];
    for (int leaf = 0; leaf < leaves.length; leaf++) {
      leaves[leaf] = (short) tree.getLeaves(leaf);
    }
    int[] ifMet = new int[parents.length];
    int[] ifMissed = new int[parents.length];
    int[] nextOfLeaf = new int[parents.length + 1];
    for (int split = parents.length - 1; split >= 0; split--) {
      parents[split] = tree.getParents(split);
      require(parents[split] >= 0 && parents[split] <= split, "a tree's splits");
      ifMet[split] = nextOfLeaf[split + 1];
      ifMissed[split] = nextOfLeaf[parents[split]];
      nextOfLeaf[parents[split]] = split;
    }
    return new PackedTree(
        columns, tree.getThresholds().toByteArray(), parents, ifMet, ifMissed, leaves, small);
  }

  public boolean isOblivious() {
    return parents.length == 0;
  }

  /** Whether a leaf's index fits a byte. */
  boolean hasFewLeaves() {
    return leaves.length <= 256;
  }

  /** Adds the leaf of each of the tile's sites to its lane of {@code sums}. */
  void add(Tile tile, int[] scratch, int[] sums) {
    if (isOblivious()) {
      addOblivious(tile, scratch, sums);
      return;
    }
    for (int site = 0; site < tile.sites(); site++) {
      int leaf = 0;
      int split = 0;
      do {
        boolean met = tile.level(columns[split], site) > Byte.toUnsignedInt(thresholds[split]);
        leaf = met ? split + 1 : leaf;
        split = met ? ifMet[split] : ifMissed[split];
      } while (split != 0);
      sums[tile.lane(site)] += leaves[leaf];
    }
  }

  private void addOblivious(Tile tile, int[] leaf, int[] sums) {
    byte[] data = tile.data();
    int lanes = tile.lanes();
    Arrays.fill(leaf, 0, lanes, 0);
    for (int split = 0; split < columns.length; split++) {
      int offset = tile.offsets()[columns[split]];
      int threshold = Byte.toUnsignedInt(thresholds[split]);
      for (int lane = 0; lane < lanes; lane++) {
        leaf[lane] =
            2 * leaf[lane] + ((threshold - Byte.toUnsignedInt(data[offset + lane])) >>> 31);
      }
    }
    for (int lane = 0; lane < lanes; lane++) {
      sums[lane] += leaves[leaf[lane]];
    }
  }

  int largestLeaf() {
    int largest = 0;
    for (short leaf : leaves) {
      largest = Math.max(largest, Math.abs(leaf));
    }
    return largest;
  }
}
