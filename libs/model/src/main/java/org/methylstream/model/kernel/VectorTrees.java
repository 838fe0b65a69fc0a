package org.methylstream.model.kernel;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import jdk.incubator.vector.ByteVector;
import jdk.incubator.vector.ShortVector;
import jdk.incubator.vector.VectorMask;
import jdk.incubator.vector.VectorOperators;
import jdk.incubator.vector.VectorSpecies;
import org.methylstream.encoding.tile.Tile;

/**
 * A batch of trees, one site to a byte lane. A site's leaf index is a byte, which two shuffles turn
 * into the low and the high byte of its leaf. Even and odd lanes are then summed apart in 16 bits,
 * which a batch cannot overflow: its trees' largest leaves add up to less.
 */
final class VectorTrees {
  private static final VectorSpecies<Byte> BYTES = ByteVector.SPECIES_PREFERRED;
  private static final VectorSpecies<Short> SHORTS = ShortVector.SPECIES_PREFERRED;
  private static final int WIDTH = BYTES.length();

  private final boolean oblivious;
  private final int[] splitCounts;
  private final int[] leafCounts;
  private final int[] columns;
  private final byte[] thresholds;
  private final byte[] parents;

  /**
   * For each tree and each vector's worth of its leaves: their low bytes, then their high bytes.
   */
  private final byte[] leaves;

  private VectorTrees(List<PackedTree> trees) {
    oblivious = trees.getFirst().isOblivious();
    splitCounts = trees.stream().mapToInt(tree -> tree.columns().length).toArray();
    leafCounts =
        trees.stream()
            .mapToInt(tree -> Math.ceilDiv(tree.leaves().length, WIDTH) * WIDTH)
            .toArray();
    columns = new int[IntStream.of(splitCounts).sum()];
    thresholds = new byte[columns.length];
    parents = new byte[columns.length];
    leaves = new byte[2 * IntStream.of(leafCounts).sum()];
    int split = 0;
    int table = 0;
    for (int t = 0; t < trees.size(); t++) {
      PackedTree tree = trees.get(t);
      for (int s = 0; s < splitCounts[t]; s++, split++) {
        columns[split] = tree.columns()[s];
        thresholds[split] = tree.thresholds()[s];
        parents[split] = (byte) (oblivious ? 0 : tree.parents()[s]);
      }
      for (int leaf = 0; leaf < tree.leaves().length; leaf++) {
        int low = table + leaf / WIDTH * 2 * WIDTH + leaf % WIDTH;
        leaves[low] = (byte) tree.leaves()[leaf];
        leaves[low + WIDTH] = (byte) (tree.leaves()[leaf] >> 8);
      }
      table += 2 * leafCounts[t];
    }
  }

  static List<VectorTrees> batch(List<PackedTree> trees) {
    List<VectorTrees> batches = new ArrayList<>();
    for (int from = 0, to; from < trees.size(); from = to) {
      PackedTree first = trees.get(from);
      int room = Short.MAX_VALUE - first.largestLeaf();
      for (to = from + 1; to < trees.size(); to++) {
        room -= trees.get(to).largestLeaf();
        if (room < 0 || trees.get(to).isOblivious() != first.isOblivious()) {
          break;
        }
      }
      batches.add(new VectorTrees(trees.subList(from, to)));
    }
    return batches;
  }

  /** Adds each lane's leaves to {@code sums}. */
  static void addAll(List<VectorTrees> batches, Tile tile, int[] sums) {
    short[] even = new short[Tile.LANES / 2];
    short[] odd = new short[Tile.LANES / 2];
    int[] evenSums = new int[even.length];
    int[] oddSums = new int[odd.length];
    int lanes = tile.lanes();
    for (VectorTrees batch : batches) {
      int[] offsets = batch.offsets(tile);
      for (int lane = 0; lane < lanes; lane += WIDTH) {
        batch.sum(tile.data(), offsets, lane, even, odd);
      }
      widen(even, evenSums);
      widen(odd, oddSums);
    }
    for (int pair = 0; pair < even.length; pair++) {
      sums[2 * pair] += evenSums[pair];
      sums[2 * pair + 1] += oddSums[pair];
    }
  }

  private int[] offsets(Tile tile) {
    int[] ofColumn = tile.offsets();
    int[] offsets = new int[columns.length];
    for (int split = 0; split < offsets.length; split++) {
      offsets[split] = ofColumn[columns[split]];
    }
    return offsets;
  }

  private static void widen(short[] part, int[] sums) {
    for (int i = 0; i < part.length; i++) {
      sums[i] += part[i];
    }
  }

  private void sum(byte[] data, int[] offsets, int lane, short[] evenSums, short[] oddSums) {
    ShortVector even = ShortVector.zero(SHORTS);
    ShortVector odd = even;
    int split = 0;
    int table = 0;
    for (int tree = 0; tree < splitCounts.length; tree++) {
      ByteVector leaf = ByteVector.zero(BYTES);
      for (int s = 1; s <= splitCounts[tree]; s++, split++) {
        VectorMask<Byte> met =
            ByteVector.fromArray(BYTES, data, offsets[split] + lane)
                .compare(VectorOperators.UGT, thresholds[split]);
        if (oblivious) {
          leaf = leaf.add(leaf).add((byte) 1, met);
        } else {
          leaf = leaf.blend((byte) s, met.and(leaf.eq(parents[split])));
        }
      }
      ByteVector low = leaf.selectFrom(ByteVector.fromArray(BYTES, leaves, table));
      ByteVector high = leaf.selectFrom(ByteVector.fromArray(BYTES, leaves, table + WIDTH));
      table += 2 * WIDTH;
      for (int first = WIDTH; first < leafCounts[tree]; first += WIDTH, table += 2 * WIDTH) {
        VectorMask<Byte> later = leaf.compare(VectorOperators.UGE, (byte) first);
        low = low.blend(leaf.selectFrom(ByteVector.fromArray(BYTES, leaves, table)), later);
        high =
            high.blend(leaf.selectFrom(ByteVector.fromArray(BYTES, leaves, table + WIDTH)), later);
      }
      ShortVector lows = low.reinterpretAsShorts();
      ShortVector highs = high.reinterpretAsShorts();
      even = even.add(lows.and((short) 0xFF).or(highs.lanewise(VectorOperators.LSHL, 8)));
      odd = odd.add(lows.lanewise(VectorOperators.LSHR, 8).or(highs.and((short) 0xFF00)));
    }
    even.intoArray(evenSums, lane / 2);
    odd.intoArray(oddSums, lane / 2);
  }
}
