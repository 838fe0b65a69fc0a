package org.methylstream.learning.learner;

import com.google.common.base.Suppliers;
import com.google.common.primitives.Floats;
import com.google.common.primitives.Ints;
import com.google.protobuf.ByteString;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.methylstream.encoding.Feature;
import org.methylstream.encoding.tile.FeatureMatrix;
import org.methylstream.encoding.tile.Inputs;
import org.methylstream.model.kernel.Distances;

/**
 * Labelled sites with their features. They come shuffled, with the classes spread evenly, so that
 * any range of them is a stratified sample.
 */
public final class Examples {
  private final List<Feature> features;
  private final Inputs inputs;
  private final boolean[] labels;
  private final Supplier<FeatureMatrix> matrix;

  public Examples(List<Feature> features, Inputs inputs, boolean[] labels) {
    this.features = features;
    this.inputs = inputs;
    this.labels = labels;
    this.matrix = Suppliers.memoize(() -> new FeatureMatrix(features, inputs));
  }

  List<Feature> features() {
    return features;
  }

  Inputs inputs() {
    return inputs;
  }

  boolean[] labels() {
    return labels;
  }

  FeatureMatrix matrix() {
    return matrix.get();
  }

  int size() {
    return labels.length;
  }

  int width() {
    return features.size();
  }

  /** 1 for a positive and 0 for a negative. */
  int label(int site) {
    return labels[site] ? 1 : 0;
  }

  int[] classes() {
    return IntStream.range(0, size()).map(this::label).toArray();
  }

  private double positiveShare() {
    return (double) Arrays.stream(classes()).sum() / size();
  }

  double priorLogOdds() {
    return StrictMath.log(positiveShare() / (1 - positiveShare()));
  }

  Examples range(int from, int to) {
    return new Examples(features, inputs.range(from, to), Arrays.copyOfRange(labels, from, to));
  }

  /** Where the last tenth starts, which a learner may hold out. */
  int lastTenth() {
    return size() - Math.ceilDiv(size(), 10);
  }

  /** The features' ranks, row by row, as the native libraries take them. */
  float[] rankRows() {
    float[] rows = new float[Math.multiplyExact(size(), width())];
    for (int feature = 0; feature < width(); feature++) {
      byte[] ranks = matrix().ranks(feature);
      for (int site = 0; site < ranks.length; site++) {
        rows[site * width() + feature] = Byte.toUnsignedInt(ranks[site]);
      }
    }
    return rows;
  }

  float[] floatLabels() {
    return Floats.toArray(Ints.asList(classes()));
  }

  /** Some of the sites, as {@link Distances} takes its references. */
  ByteString references(int[] sites) {
    byte[][] columns = matrix().columns();
    byte[] levels = new byte[columns.length * sites.length];
    for (int column = 0; column < columns.length; column++) {
      for (int i = 0; i < sites.length; i++) {
        levels[column * sites.length + i] = columns[column][sites[i]];
      }
    }
    return ByteString.copyFrom(levels);
  }
}
