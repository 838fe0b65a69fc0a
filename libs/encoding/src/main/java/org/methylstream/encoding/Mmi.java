package org.methylstream.encoding;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** Multivariate mutual information of the unordered adjacent pairs and triples. */
final class Mmi extends Measure {
  private static final Track PAIRS = Track.kmers(2);
  private static final Track TRIPLES = Track.kmers(3);

  /** For each token, the token of the same bases in ascending order. */
  private final int[] sortedPairs = sorted(PAIRS);

  private final int[] sortedTriples = sorted(TRIPLES);

  Mmi() {
    super("mmi");
  }

  @Override
  List<String> names() {
    return Stream.of(PAIRS, TRIPLES)
        .flatMap(
            track ->
                Arrays.stream(sorted(track))
                    .distinct()
                    .sorted()
                    .mapToObj(token -> track.name(token) + "_mi"))
        .toList();
  }

  @Override
  void measure(byte[] window, double[] out) {
    double[] one = frequencies(Track.BASES, window);
    double[] two = unordered(frequencies(PAIRS, window), sortedPairs);
    double[] three = unordered(frequencies(TRIPLES, window), sortedTriples);
    int nextPair = 0;
    int nextTriple = 10;
    for (int a = 0; a < 4; a++) {
      for (int b = a; b < 4; b++) {
        double ab = two[a * 4 + b];
        double information = ab == 0 ? 0 : ab * StrictMath.log(ab / (one[a] * one[b]));
        out[nextPair++] = information;
        for (int c = b; c < 4; c++) {
          out[nextTriple++] =
              information
                  + entropyTerm(two[a * 4 + c], one[c])
                  - entropyTerm(three[a * 16 + b * 4 + c], two[b * 4 + c]);
        }
      }
    }
  }

  private static double entropyTerm(double joint, double given) {
    return joint == 0 || given == 0 ? 0 : joint / given * StrictMath.log(joint / given);
  }

  private static double[] unordered(double[] frequencies, int[] sorted) {
    double[] merged = new double[frequencies.length];
    for (int token = 0; token < sorted.length; token++) {
      merged[sorted[token]] += frequencies[token];
    }
    return merged;
  }

  private static int[] sorted(Track track) {
    int[] sorted = new int[track.tokens()];
    for (int token = 0; token < sorted.length; token++) {
      byte[] bases = new byte[track.k()];
      for (int i = 0; i < bases.length; i++) {
        bases[i] = (byte) track.base(token, i);
      }
      Arrays.sort(bases);
      sorted[token] = track.token(bases, 0);
    }
    return sorted;
  }
}
