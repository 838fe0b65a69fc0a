package org.methylstream.encoding;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** The same few numbers for the token at each position. */
record PerToken(Track track, List<String> names, Value value) implements Encoding {
  /** Electron-ion interaction pseudopotentials of A, C, G and U. */
  static final double[] POTENTIALS = {0.1260, 0.1340, 0.0806, 0.1335};

  private static final int[][] PROPERTIES = {{1, 1, 1}, {0, 1, 0}, {1, 0, 0}, {0, 0, 1}};

  static final PerToken CHEMISTRY =
      new PerToken(
          Track.BASES, List.of("purine", "amino", "weak"), (base, i) -> PROPERTIES[base][i]);
  static final PerToken POTENTIAL =
      new PerToken(Track.BASES, List.of("eiip"), (base, _) -> POTENTIALS[base]);
  static final PerToken PAIR_BITS =
      new PerToken(
          Track.kmers(2),
          List.of("bit1", "bit2", "bit3", "bit4"),
          (pair, i) -> (pair >> (3 - i)) & 1);

  /** The {@code index}th number of a token. */
  @FunctionalInterface
  interface Value {
    double of(int token, int index);
  }

  static PerToken oneHot(int k) {
    Track track = Track.kmers(k);
    List<String> names = IntStream.range(0, track.tokens()).mapToObj(track::name).toList();
    return new PerToken(track, names, (token, i) -> token == i ? 1 : 0);
  }

  /** Names a feature by its 1-based position in the window. */
  static String nameAt(String name, int position) {
    return name + "_" + (position + 1);
  }

  List<Feature> at(int position) {
    Column.Sum token = Column.Sum.token(track, position);
    List<Feature> features = new ArrayList<>();
    for (String name : names) {
      int index = features.size();
      features.add(Feature.ofSum(nameAt(name, position), token, level -> value.of(level, index)));
    }
    return features;
  }

  @Override
  public List<Feature> features(int window, double[] state) {
    return byPosition(track.positions(window), this::at);
  }

  static List<Feature> byPosition(int positions, IntFunction<List<Feature>> at) {
    List<Feature> features = new ArrayList<>();
    for (int position = 0; position < positions; position++) {
      features.addAll(at.apply(position));
    }
    return features;
  }
}
