package org.methylstream.encoding;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * An encoding that is no view or sliding sum of a track, so it is worked out window by window. For
 * a model, each feature is rounded to the nearest of at most 256 values seen in training.
 */
abstract class Measure implements Encoding {
  private static final int LEVELS = Column.MAX_LEVELS;
  private final String source;

  Measure(String source) {
    this.source = source;
  }

  abstract List<String> names();

  /** Fills {@code out} with the features of the window, in the order of {@link #names}. */
  abstract void measure(byte[] window, double[] out);

  /**
   * Each feature's levels in turn: its distinct values, or quantiles of them, the last repeated.
   */
  final double[] levels(Windows windows) {
    int width = names().size();
    double[][] measured = measureAll(windows);
    double[] state = new double[width * LEVELS];
    for (int feature = 0; feature < width; feature++) {
      int index = feature;
      double[] sorted = Arrays.stream(measured).mapToDouble(row -> row[index]).sorted().toArray();
      double[] levels = Arrays.stream(sorted).distinct().toArray();
      if (levels.length > LEVELS) {
        levels =
            IntStream.range(0, LEVELS)
                .mapToDouble(level -> sorted[(int) ((level + 0.5) * sorted.length / LEVELS)])
                .distinct()
                .toArray();
      }
      for (int level = 0; level < LEVELS; level++) {
        state[feature * LEVELS + level] = levels[Math.min(level, levels.length - 1)];
      }
    }
    return state;
  }

  final double[][] measureAll(Windows windows) {
    double[][] measured = new double[windows.size()][names().size()];
    for (int i = 0; i < measured.length; i++) {
      measure(windows.get(i), measured[i]);
    }
    return measured;
  }

  @Override
  public final List<Feature> features(int window, double[] state) {
    List<Feature> features = new ArrayList<>();
    for (String name : names()) {
      int index = features.size();
      double[] values =
          Arrays.stream(state, index * LEVELS, (index + 1) * LEVELS).distinct().toArray();
      features.add(new Feature(name, new Column.Ready(source, index), values));
    }
    return features;
  }

  /** The windows' levels, feature by feature. */
  final byte[] columns(Windows windows, List<Feature> features) {
    int size = windows.size();
    byte[] columns = new byte[Math.multiplyExact(features.size(), size)];
    double[] measured = new double[features.size()];
    for (int i = 0; i < size; i++) {
      measure(windows.get(i), measured);
      for (int feature = 0; feature < measured.length; feature++) {
        columns[feature * size + i] =
            (byte) nearest(features.get(feature).values(), measured[feature]);
      }
    }
    return columns;
  }

  private static int nearest(double[] levels, double value) {
    int found = Arrays.binarySearch(levels, value);
    int above = Math.min(found >= 0 ? found : -found - 1, levels.length - 1);
    return above > 0 && value - levels[above - 1] < levels[above] - value ? above - 1 : above;
  }

  /** How often each token occurs in the window, as a share of its positions. */
  static double[] frequencies(Track track, byte[] window) {
    double[] frequencies = new double[track.tokens()];
    int positions = track.positions(window.length);
    for (int position = 0; position < positions; position++) {
      frequencies[track.token(window, position)]++;
    }
    for (int token = 0; token < frequencies.length; token++) {
      frequencies[token] /= positions;
    }
    return frequencies;
  }
}
