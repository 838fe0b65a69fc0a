package org.methylstream.encoding.tile;

import java.util.List;
import java.util.Map;
import org.methylstream.encoding.Feature;
import org.methylstream.encoding.FittedEncoding;
import org.methylstream.encoding.Windows;

/** Some features of some sites, held as one byte a site for each distinct column. */
public final class FeatureMatrix {
  private final List<Feature> features;
  private final int size;
  private final int[] columnOfFeature;
  private final byte[][] columns;

  public FeatureMatrix(List<Feature> features, Inputs inputs) {
    this.features = features;
    this.size = inputs.size();
    TilePlan.Builder builder = new TilePlan.Builder(inputs.windows().length());
    this.columnOfFeature =
        features.stream().mapToInt(feature -> builder.add(feature.column())).toArray();
    TilePlan plan = builder.build();
    byte[][] levels = new byte[plan.columns.size()][size];
    plan.forEach(
        inputs,
        tile -> {
          for (int column = 0; column < levels.length; column++) {
            for (int site = 0; site < tile.sites(); site++) {
              levels[column][tile.first() + site] = (byte) tile.level(column, site);
            }
          }
        });
    this.columns = levels;
  }

  /** Each window's features at full precision. */
  public static double[][] exact(FittedEncoding encoding, Windows windows) {
    return encoding
        .unrounded(windows)
        .orElseGet(
            () -> new FeatureMatrix(encoding.features(), new Inputs(windows, Map.of())).rows());
  }

  public List<Feature> features() {
    return features;
  }

  public int size() {
    return size;
  }

  /** The distinct columns' levels, in the order in which the features first use them. */
  public byte[][] columns() {
    return columns;
  }

  public double value(int site, int feature) {
    return features.get(feature)
        .values()[Byte.toUnsignedInt(columns[columnOfFeature[feature]][site])];
  }

  public double[][] rows() {
    double[][] rows = new double[size][features.size()];
    for (int site = 0; site < size; site++) {
      for (int feature = 0; feature < features.size(); feature++) {
        rows[site][feature] = value(site, feature);
      }
    }
    return rows;
  }

  /** Every site's {@link Feature#ranks rank} of one feature, unsigned. */
  public byte[] ranks(int feature) {
    int[] ranks = features.get(feature).ranks();
    byte[] levels = columns[columnOfFeature[feature]];
    byte[] ranked = new byte[size];
    for (int site = 0; site < size; site++) {
      ranked[site] = (byte) ranks[Byte.toUnsignedInt(levels[site])];
    }
    return ranked;
  }
}
