package org.methylstream.explain.shap;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.methylstream.encoding.Column;
import org.methylstream.encoding.Feature;
import org.methylstream.encoding.tile.FeatureMatrix;
import org.methylstream.encoding.tile.Inputs;
import org.methylstream.model.format.Form;
import org.methylstream.model.format.Tree;
import org.methylstream.model.kernel.PackedTree;

/**
 * Interventional TreeSHAP (Lundberg et al. 2020, Nature Machine Intelligence 2:56). A site is set
 * against each background site in each tree, where only the splits that part the two matter.
 */
final class TreeShap implements Shap {
  private final double unit;
  private final List<Feature> features;
  private final List<Player> players;
  private final List<Grown> trees = new ArrayList<>();
  private final double baseline;

  /** A tree, and the ranks of the background sites that it tells apart, each with its share. */
  private record Grown(PackedTree tree, byte[][] others, double[] shares) {}

  TreeShap(Form form, List<Feature> features, List<Player> players, Inputs background) {
    this.unit = form.getForest().getUnit();
    this.features = features;
    this.players = players;
    byte[][] others = ranks(new FeatureMatrix(features, background));
    double sum = 0;
    for (Tree listed : form.getForest().getTreesList()) {
      PackedTree tree = PackedTree.of(listed, feature -> feature, _ -> Column.MAX_LEVELS);
      // Sites in one leaf of an oblivious tree fare alike at all its splits, so one stands for all.
      int[] slotOfKind = new int[tree.isOblivious() ? tree.leaves().length : others.length];
      byte[][] standing = new byte[others.length][];
      double[] shares = new double[others.length];
      int slots = 0;
      for (int other = 0; other < others.length; other++) {
        int leaf = TreeWalk.leaf(tree, others[other]);
        sum += tree.leaves()[leaf];
        int kind = tree.isOblivious() ? leaf : other;
        if (slotOfKind[kind] == 0) {
          standing[slots++] = others[other];
          slotOfKind[kind] = slots;
        }
        shares[slotOfKind[kind] - 1] += 1.0 / others.length;
      }
      trees.add(new Grown(tree, Arrays.copyOf(standing, slots), Arrays.copyOf(shares, slots)));
    }
    baseline = form.getBias() + unit * sum / others.length;
  }

  private static byte[][] ranks(FeatureMatrix matrix) {
    byte[][] byFeature = new byte[matrix.features().size()][];
    Arrays.setAll(byFeature, matrix::ranks);
    return Game.transpose(byFeature, matrix.size());
  }

  @Override
  public String method() {
    return "exact, TreeSHAP";
  }

  @Override
  public List<Player> players() {
    return players;
  }

  @Override
  public double baseline() {
    return baseline;
  }

  @Override
  public List<Attribution> explain(Inputs sites) {
    FeatureMatrix matrix = new FeatureMatrix(features, sites);
    double[][] values = matrix.rows();
    List<Attribution> all = new ArrayList<>();
    for (byte[] site : ranks(matrix)) {
      TreeWalk walk = new TreeWalk(site);
      for (Grown grown : trees) {
        for (int other = 0; other < grown.others.length; other++) {
          walk.add(grown.tree, grown.others[other], unit * grown.shares[other]);
        }
      }
      all.add(new Attribution(values[all.size()], walk.shap));
    }
    return all;
  }
}
