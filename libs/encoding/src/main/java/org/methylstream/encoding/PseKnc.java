package org.methylstream.encoding;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Trinucleotide frequencies and three tiers of structural correlation, normalised together. */
final class PseKnc extends Measure {
  private static final Track PAIRS = Track.kmers(2);
  private static final Track TRIPLES = Track.kmers(3);
  private static final int TIERS = 3;
  private static final double WEIGHT = 0.5;

  /** Rise, roll, shift, slide, tilt and twist of the RNA dinucleotides AA, AC, ... UU. */
  private static final double[][] STRUCTURE = {
    {3.18, 3.24, 3.3, 3.24, 3.09, 3.32, 3.3, 3.3, 3.38, 3.22, 3.32, 3.24, 3.26, 3.38, 3.09, 3.18},
    {7.0, 4.8, 8.5, 7.1, 9.9, 8.7, 12.1, 8.5, 9.4, 6.1, 12.1, 4.8, 10.7, 9.4, 9.9, 7.0},
    {-.08, .23, -.04, -.06, .11, -.01, .3, -.04, .07, .07, -.01, .23, -.02, .07, .11, -.08},
    {
      -1.27, -1.43, -1.5, -1.36, -1.46, -1.78, -1.89, -1.5, -1.7, -1.39, -1.78, -1.43, -1.45, -1.7,
      -1.46, -1.27
    },
    {-0.8, 0.8, 0.5, 1.1, 1.0, 0.3, -0.1, 0.5, 1.3, 0.0, 0.3, 0.8, -0.2, 1.3, 1.0, -0.8},
    {31, 32, 30, 33, 31, 32, 27, 30, 32, 35, 32, 32, 32, 32, 31, 31}
  };

  /** The mean squared difference of two dinucleotides' standardised properties. */
  private final double[][] distances = new double[16][16];

  PseKnc() {
    super("pseknc");
    for (double[] property : STRUCTURE) {
      double mean = Arrays.stream(property).sum() / 16;
      double variance = Arrays.stream(property).map(x -> (x - mean) * (x - mean)).sum() / 16;
      for (int a = 0; a < 16; a++) {
        for (int b = 0; b < 16; b++) {
          double difference = property[a] - property[b];
          distances[a][b] += difference * difference / variance / STRUCTURE.length;
        }
      }
    }
  }

  @Override
  List<String> names() {
    return Stream.concat(
            IntStream.range(0, TRIPLES.tokens()).mapToObj(triple -> TRIPLES.name(triple) + "_pse"),
            IntStream.rangeClosed(1, TIERS).mapToObj(tier -> "theta" + tier))
        .toList();
  }

  @Override
  void measure(byte[] window, double[] out) {
    System.arraycopy(frequencies(TRIPLES, window), 0, out, 0, TRIPLES.tokens());
    double total = 1;
    for (int tier = 1; tier <= TIERS; tier++) {
      int count = PAIRS.positions(window.length) - tier;
      double sum = 0;
      for (int position = 0; position < count; position++) {
        sum += distances[PAIRS.token(window, position)][PAIRS.token(window, position + tier)];
      }
      out[TRIPLES.tokens() + tier - 1] = WEIGHT * sum / count;
      total += WEIGHT * sum / count;
    }
    for (int i = 0; i < out.length; i++) {
      out[i] /= total;
    }
  }
}
