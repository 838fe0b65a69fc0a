package org.methylstream.encoding;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/**
 * Bi-profile Bayes: how common each position's base is there among positives, and among negatives.
 */
record Bpb() implements Encoding.Trained {
  @Override
  public double[] fit(Windows windows, boolean[] labels, long seed) {
    return Stream.of(true, false)
        .flatMapToDouble(label -> Arrays.stream(Profile.of(Track.BASES, windows, labels, label)))
        .toArray();
  }

  @Override
  public List<Feature> features(int window, double[] state) {
    return PerToken.byPosition(
        window,
        position ->
            new PerToken(
                    Track.BASES,
                    List.of("positive", "negative"),
                    (base, profile) -> state[(profile * window + position) * 4 + base])
                .at(position));
  }
}
