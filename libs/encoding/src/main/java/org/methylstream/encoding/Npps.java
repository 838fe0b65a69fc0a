package org.methylstream.encoding;

import java.util.List;
import java.util.stream.IntStream;

/**
 * Nucleotide pair position specificity: the chance of each position's pair given its second base,
 * among positives less among negatives.
 */
record Npps() implements Encoding.Trained {
  private static final Track PAIRS = Track.kmers(2);

  @Override
  public double[] fit(Windows windows, boolean[] labels, long seed) {
    double[] positive = conditional(windows, labels, true);
    double[] negative = conditional(windows, labels, false);
    return IntStream.range(0, positive.length)
        .mapToDouble(i -> positive[i] - negative[i])
        .toArray();
  }

  private static double[] conditional(Windows windows, boolean[] labels, boolean label) {
    double[] pairs = Profile.of(PAIRS, windows, labels, label);
    double[] bases = Profile.of(Track.BASES, windows, labels, label);
    return IntStream.range(0, pairs.length)
        .mapToDouble(i -> pairs[i] == 0 ? 0 : pairs[i] / bases[(i / 16 + 1) * 4 + i % 4])
        .toArray();
  }

  @Override
  public List<Feature> features(int window, double[] state) {
    return PerToken.byPosition(
        PAIRS.positions(window),
        position ->
            new PerToken(PAIRS, List.of("specificity"), (pair, _) -> state[position * 16 + pair])
                .at(position));
  }
}
