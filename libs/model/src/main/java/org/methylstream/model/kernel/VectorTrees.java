package org.methylstream.model.kernel;

import java.util.Arrays;
import java.util.List;
import jdk.incubator.vector.ByteVector;
import jdk.incubator.vector.VectorMask;
import jdk.incubator.vector.VectorOperators;
import jdk.incubator.vector.VectorSpecies;
import org.methylstream.encoding.tile.Tile;

/**
 * Trees of up to 256 leaves, one site to a byte lane. A tree first writes each site's leaf index,
 * and a shuffle then looks the leaf up, once for each byte that the forest's leaves need. Every
 * loop runs along the lanes with nothing else changing, so the compiler can lift its checks out.
 */
final class VectorTrees {
  private static final VectorSpecies<Byte> BYTES = ByteVector.SPECIES_PREFERRED;
  private static final int WIDTH = BYTES.length();
  private static final int AT_ONCE = 5;

  private final List<PackedTree> trees;
  private final int planes;

  /** For each tree and plane, that byte of each leaf, once {@link #lift} has made it unsigned. */
  private final byte[][] leaves;

  private final int lift;

  VectorTrees(List<PackedTree> trees) {
    this.trees = trees;
    planes = trees.stream().allMatch(tree -> tree.largestLeaf() <= Byte.MAX_VALUE) ? 1 : 2;
    lift = 1 << (8 * planes - 1);
    leaves = new byte[trees.size() * planes][];
    for (int i = 0; i < leaves.length; i++) {
      short[] whole = trees.get(i / planes).leaves();
      leaves[i] = new byte[Math.ceilDiv(whole.length, WIDTH) * WIDTH];
      for (int leaf = 0; leaf < whole.length; leaf++) {
        leaves[i][leaf] = (byte) ((whole[leaf] + lift) >> (i % planes * 8));
      }
    }
  }

  /** Adds each lane's leaves to {@code sums}. */
  void add(Tile tile, int[] sums) {
    int lanes = Math.ceilDiv(tile.lanes(), WIDTH) * WIDTH;
    byte[] indices = new byte[lanes];
    ByteSums[] byPlane = {new ByteSums(lanes, 0, sums), new ByteSums(lanes, 8, sums)};
    for (int t = 0; t < trees.size(); t++) {
      findLeaves(trees.get(t), tile.data(), tile.offsets(), indices);
      for (int plane = 0; plane < planes; plane++) {
        byPlane[plane].add(leaves[t * planes + plane], indices);
      }
    }
    for (int plane = 0; plane < planes; plane++) {
      byPlane[plane].flush();
    }
    for (int lane = 0; lane < lanes; lane++) {
      sums[lane] -= lift * trees.size();
    }
  }

  private static void findLeaves(PackedTree tree, byte[] data, int[] offsets, byte[] indices) {
    int split = 0;
    if (tree.isOblivious() && tree.hasSmallRanks() && tree.columns().length >= AT_ONCE) {
      passFive(tree.columns(), tree.thresholds(), data, offsets, indices);
      split = AT_ONCE;
    } else {
      Arrays.fill(indices, (byte) 0);
    }
    for (; split < tree.columns().length; split++) {
      int from = offsets[tree.columns()[split]];
      if (tree.isOblivious()) {
        passLevel(data, from, tree.thresholds()[split], indices);
      } else {
        passBranch(
            data,
            from,
            tree.thresholds()[split],
            (byte) tree.parents()[split],
            (byte) (split + 1),
            indices);
      }
    }
  }

  /** Ranks below 128 allow a signed comparison, which is the one that every CPU has. True is -1. */
  private static void passFive(
      int[] columns, byte[] thresholds, byte[] data, int[] offsets, byte[] indices) {
    int a = offsets[columns[0]];
    int b = offsets[columns[1]];
    int c = offsets[columns[2]];
    int d = offsets[columns[3]];
    int e = offsets[columns[4]];
    ByteVector overA = ByteVector.broadcast(BYTES, thresholds[0]);
    ByteVector overB = ByteVector.broadcast(BYTES, thresholds[1]);
    ByteVector overC = ByteVector.broadcast(BYTES, thresholds[2]);
    ByteVector overD = ByteVector.broadcast(BYTES, thresholds[3]);
    ByteVector overE = ByteVector.broadcast(BYTES, thresholds[4]);
    for (int i = 0; i < indices.length; i += WIDTH) {
      ByteVector leaf =
          ByteVector.zero(BYTES).sub(overA.lt(ByteVector.fromArray(BYTES, data, a + i)).toVector());
      leaf = leaf.add(leaf).sub(overB.lt(ByteVector.fromArray(BYTES, data, b + i)).toVector());
      leaf = leaf.add(leaf).sub(overC.lt(ByteVector.fromArray(BYTES, data, c + i)).toVector());
      leaf = leaf.add(leaf).sub(overD.lt(ByteVector.fromArray(BYTES, data, d + i)).toVector());
      leaf = leaf.add(leaf).sub(overE.lt(ByteVector.fromArray(BYTES, data, e + i)).toVector());
      leaf.intoArray(indices, i);
    }
  }

  private static void passLevel(byte[] data, int from, byte threshold, byte[] indices) {
    for (int i = 0; i < indices.length; i += WIDTH) {
      ByteVector leaf = ByteVector.fromArray(BYTES, indices, i);
      VectorMask<Byte> met =
          ByteVector.fromArray(BYTES, data, from + i).compare(VectorOperators.UGT, threshold);
      leaf.add(leaf).sub(met.toVector()).intoArray(indices, i);
    }
  }

  private static void passBranch(
      byte[] data, int from, byte threshold, byte parent, byte child, byte[] indices) {
    for (int i = 0; i < indices.length; i += WIDTH) {
      ByteVector leaf = ByteVector.fromArray(BYTES, indices, i);
      VectorMask<Byte> met =
          ByteVector.fromArray(BYTES, data, from + i).compare(VectorOperators.UGT, threshold);
      leaf.blend(child, met.and(leaf.eq(parent))).intoArray(indices, i);
    }
  }
}
