package org.methylstream.encoding;

import java.util.ArrayList;
import java.util.List;

/**
 * For each prefix and phase, three balances of the base that follows: x of purines over
 * pyrimidines, y of amino over keto, z of weak over strong.
 */
record ZCurve(int prefixLength, int phases) implements Encoding {
  private static final int[][] SIGNS = {{1, -1, 1, -1}, {1, 1, -1, -1}, {1, -1, -1, 1}};

  @Override
  public List<Feature> features(int window, double[] state) {
    List<Feature> features = new ArrayList<>();
    for (int prefix = 0; prefix < Track.kmers(prefixLength).tokens(); prefix++) {
      for (int phase = 0; phase < phases; phase++) {
        for (int axis = 0; axis < SIGNS.length; axis++) {
          features.add(feature(window, prefix, phase, axis));
        }
      }
    }
    return features;
  }

  private Feature feature(int window, int prefix, int phase, int axis) {
    Track track = Track.kmers(prefixLength + 1);
    int positions = track.positions(window);
    int count = Math.ceilDiv(positions - phase, phases);
    // Levels are unsigned, so every token weighs one more than its sign.
    Weights weights =
        Weights.of(track, token -> 1 + (token / 4 == prefix ? SIGNS[axis][token % 4] : 0));
    String name =
        Track.kmers(prefixLength).name(prefix)
            + "xyz".charAt(axis)
            + (phases > 1 ? "_phase" + (phase + 1) : "");
    return Feature.ofSum(
        name,
        new Column.Sum(track, weights, phase, count, phases),
        level -> (double) (level - count) / positions);
  }
}
