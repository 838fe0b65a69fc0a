package org.methylstream.model.kernel;

import static org.methylstream.encoding.tile.Species.BYTES;

import java.util.Arrays;
import java.util.List;
import jdk.incubator.vector.ByteVector;
import jdk.incubator.vector.VectorMask;
import jdk.incubator.vector.VectorOperators;
import org.methylstream.encoding.tile.Tile;

/**
 * Oblivious trees, and others of up to 256 leaves, one site to a byte lane. A tree first writes
 * each site's leaf index. A shuffle then looks the leaf up, once for each byte that the forest's
 * leaves need, or a plain load does where the index takes two bytes. Every loop runs along the
 * lanes with nothing else changing, so the compiler can lift its checks out.
 */
final class VectorTrees {
  private static final int WIDTH = BYTES.length();
  private static final int AT_ONCE = 5;

  private final List<PackedTree> trees;
  private final List<PackedTree> leafy;
  private final int planes;

  /** For each tree and plane, that byte of each leaf, once {@link #lift} has made it unsigned. */
  private final byte[][] leaves;

  private final int lift;

  VectorTrees(List<PackedTree> all) {
    trees = all.stream().filter(PackedTree::hasFewLeaves).toList();
    leafy = all.stream().filter(tree -> !tree.hasFewLeaves()).toList();
    planes = trees.stream().allMatch(tree -> tree.largestLeaf() <= Byte.MAX_VALUE) ? 1 : 2;
    lift = 1 << (8 * planes - 1);
    leaves = new byte[trees.size() * planes][];
    for (int i = 0; i < leaves.length; i++) {
      short[] whole = trees.get(i / planes).leaves();
      leaves[i] = new byte[VectorSums.tableLength(whole.length)];
      for (int leaf = 0; leaf < whole.length; leaf++) {
        leaves[i][leaf] = (byte) ((whole[leaf] + lift) >> (i % planes * 8));
      }
    }
  }

  /** Adds each lane's leaves to {@code sums}. */
  void add(Tile tile, int[] sums) {
    int lanes = Math.ceilDiv(tile.lanes(), WIDTH) * WIDTH;
    byte[] indices = new byte[lanes];
    VectorSums[] byPlane = {new VectorSums(lanes, 0, sums), new VectorSums(lanes, 8, sums)};
    for (int t = 0; t < trees.size(); t++) {
      findLeaves(trees.get(t), 0, trees.get(t).columns().length, tile, indices);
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
    byte[] upper = new byte[lanes];
    for (PackedTree tree : leafy) {
      int splits = tree.columns().length;
      int lower = splits - Byte.SIZE;
      findLeaves(tree, 0, lower, tile, upper);
      findLeaves(tree, lower, splits, tile, indices);
      load(tree.leaves(), upper, indices, sums);
    }
  }

  private static void load(short[] leaves, byte[] upper, byte[] lower, int[] sums) {
    for (int lane = 0; lane < lower.length; lane++) {
      sums[lane] += leaves[Byte.toUnsignedInt(upper[lane]) << 8 | Byte.toUnsignedInt(lower[lane])];
    }
  }

  /** Only an oblivious tree's splits can be taken a part at a time, each part giving its bits. */
  private static void findLeaves(PackedTree tree, int first, int end, Tile tile, byte[] indices) {
    byte[] data = tile.data();
    int[] offsets = tile.offsets();
    int split = first;
    if (tree.isOblivious() && tree.hasSmallRanks() && end - first >= AT_ONCE) {
      passFive(tree.columns(), tree.thresholds(), first, data, offsets, indices);
      split += AT_ONCE;
      if (end - split == Byte.SIZE - AT_ONCE) {
        passThreeMore(tree.columns(), tree.thresholds(), split, data, offsets, indices);
        split = end;
      }
    } else {
      Arrays.fill(indices, (byte) 0);
    }
    for (; split < end; split++) {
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
      int[] columns, byte[] thresholds, int first, byte[] data, int[] offsets, byte[] indices) {
    int a = offsets[columns[first]];
    int b = offsets[columns[first + 1]];
    int c = offsets[columns[first + 2]];
    int d = offsets[columns[first + 3]];
    int e = offsets[columns[first + 4]];
    ByteVector overA = ByteVector.broadcast(BYTES, thresholds[first]);
    ByteVector overB = ByteVector.broadcast(BYTES, thresholds[first + 1]);
    ByteVector overC = ByteVector.broadcast(BYTES, thresholds[first + 2]);
    ByteVector overD = ByteVector.broadcast(BYTES, thresholds[first + 3]);
    ByteVector overE = ByteVector.broadcast(BYTES, thresholds[first + 4]);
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

  /** The rest of a byte's eight levels, under the same condition. */
  private static void passThreeMore(
      int[] columns, byte[] thresholds, int first, byte[] data, int[] offsets, byte[] indices) {
    int a = offsets[columns[first]];
    int b = offsets[columns[first + 1]];
    int c = offsets[columns[first + 2]];
    ByteVector overA = ByteVector.broadcast(BYTES, thresholds[first]);
    ByteVector overB = ByteVector.broadcast(BYTES, thresholds[first + 1]);
    ByteVector overC = ByteVector.broadcast(BYTES, thresholds[first + 2]);
    for (int i = 0; i < indices.length; i += WIDTH) {
      ByteVector leaf = ByteVector.fromArray(BYTES, indices, i);
      leaf = leaf.add(leaf).sub(overA.lt(ByteVector.fromArray(BYTES, data, a + i)).toVector());
      leaf = leaf.add(leaf).sub(overB.lt(ByteVector.fromArray(BYTES, data, b + i)).toVector());
      leaf = leaf.add(leaf).sub(overC.lt(ByteVector.fromArray(BYTES, data, c + i)).toVector());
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
