package org.methylstream.encoding;

import java.util.List;
import java.util.stream.IntStream;

/** For each 3-mer, how many of the window's 3-mers are at most one substitution away. */
record Mismatch() implements Encoding {
  private static final Track TRIPLES = Track.kmers(3);

  @Override
  public List<Feature> features(int window, double[] state) {
    return IntStream.range(0, TRIPLES.tokens())
        .mapToObj(triple -> feature(triple, window))
        .toList();
  }

  private static Feature feature(int triple, int window) {
    Weights near = Weights.of(TRIPLES, other -> substitutions(triple, other) <= 1 ? 1 : 0);
    return Feature.ofSum(
        TRIPLES.name(triple) + "_near",
        Column.Sum.overWindow(TRIPLES, near, window),
        level -> level);
  }

  private static long substitutions(int a, int b) {
    return IntStream.range(0, 3).filter(i -> TRIPLES.base(a, i) != TRIPLES.base(b, i)).count();
  }
}
