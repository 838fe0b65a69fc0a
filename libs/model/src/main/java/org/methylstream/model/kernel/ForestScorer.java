package org.methylstream.model.kernel;

import static org.methylstream.model.kernel.Shapes.require;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntUnaryOperator;
import org.methylstream.encoding.Feature;
import org.methylstream.encoding.tile.Tile;
import org.methylstream.encoding.tile.TilePlan;
import org.methylstream.encoding.tile.Vectors;
import org.methylstream.model.format.Forest;
import org.methylstream.model.format.Tree;

/** Sums whole-number leaves, so that the vector and the plain kernel agree to the last bit. */
final class ForestScorer implements Scorer {
  /** With more, the sum of their leaves might not fit 32 bits. */
  private static final int MOST_TREES = 1 << 16;

  private final double unit;
  private final List<PackedTree> trees = new ArrayList<>();
  private final List<PackedTree> large;
  private final Lazy<VectorTrees> small;

  ForestScorer(Forest forest, List<Feature> features, TilePlan.Builder columns) {
    require(forest.getTreesCount() < MOST_TREES, "the trees");
    Map<Integer, Integer> known = new HashMap<>();
    IntUnaryOperator columnOfFeature =
        feature -> {
          require(feature >= 0 && feature < features.size(), "a tree's features");
          return known.computeIfAbsent(
              feature, _ -> columns.add(features.get(feature).rankColumn()));
        };
    for (Tree tree : forest.getTreesList()) {
      trees.add(
          PackedTree.of(tree, columnOfFeature, feature -> features.get(feature).values().length));
    }
    unit = forest.getUnit();
    large = trees.stream().filter(tree -> !fitsBytes(tree)).toList();
    small =
        new Lazy<>(() -> new VectorTrees(trees.stream().filter(ForestScorer::fitsBytes).toList()));
  }

  private static boolean fitsBytes(PackedTree tree) {
    return tree.isOblivious() || tree.hasFewLeaves();
  }

  @Override
  public void add(Tile tile, double[] sums) {
    int[] lanes = new int[Tile.LANES];
    int[] scratch = new int[Tile.LANES];
    boolean vectors = Vectors.suit(tile.sites());
    if (vectors) {
      small.get().add(tile, lanes);
    }
    for (PackedTree tree : vectors ? large : trees) {
      tree.add(tile, scratch, lanes);
    }
    for (int site = 0; site < tile.sites(); site++) {
      sums[site] += unit * lanes[tile.lane(site)];
    }
  }
}
