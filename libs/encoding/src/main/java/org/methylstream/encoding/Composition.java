package org.methylstream.encoding;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** The frequency in the window of each token of some tracks. */
record Composition(List<Track> tracks) implements Encoding {
  static Composition kmers(int k) {
    return new Composition(List.of(Track.kmers(k)));
  }

  static Composition pairs(int largestGap) {
    return new Composition(IntStream.rangeClosed(0, largestGap).mapToObj(Track::pairs).toList());
  }

  /** Each token's frequency in the stretch of {@code length} bases that starts at {@code from}. */
  static List<Feature> ofStretch(Track track, int from, int length) {
    return frequencies(track, from, length, "_" + (from + 1) + "-" + (from + length));
  }

  private static List<Feature> frequencies(Track track, int from, int length, String suffix) {
    List<Feature> features = new ArrayList<>();
    for (int token = 0; token < track.tokens(); token++) {
      Column.Sum count =
          new Column.Sum(track, Weights.indicator(track, token), from, track.positions(length), 1);
      features.add(Feature.frequency(track.name(token) + suffix, count));
    }
    return features;
  }

  @Override
  public List<Feature> features(int window, double[] state) {
    return tracks.stream().flatMap(track -> frequencies(track, 0, window, "").stream()).toList();
  }
}
