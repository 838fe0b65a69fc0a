package org.methylstream.encoding;

import java.util.List;
import java.util.stream.IntStream;

/** Dinucleotide frequencies, each merged with its reverse complement's. */
record RcKmer() implements Encoding {
  private static final Track PAIRS = Track.kmers(2);

  @Override
  public List<Feature> features(int window, double[] state) {
    return IntStream.range(0, PAIRS.tokens())
        .filter(pair -> canonical(pair) == pair)
        .mapToObj(
            pair -> {
              Weights either = Weights.of(PAIRS, token -> canonical(token) == pair ? 1 : 0);
              return Feature.frequency(
                  PAIRS.name(pair) + "_rc", Column.Sum.overWindow(PAIRS, either, window));
            })
        .toList();
  }

  private static int canonical(int pair) {
    return Math.min(pair, (3 - PAIRS.base(pair, 1)) * 4 + 3 - PAIRS.base(pair, 0));
  }
}
