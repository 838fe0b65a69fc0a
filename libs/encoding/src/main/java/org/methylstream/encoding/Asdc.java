package org.methylstream.encoding;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** Adaptive skip dinucleotide composition: the frequencies of ordered pairs at any distance. */
final class Asdc extends Measure {
  Asdc() {
    super("asdc");
  }

  @Override
  List<String> names() {
    return IntStream.range(0, 16).mapToObj(pair -> Track.kmers(2).name(pair) + "_skip").toList();
  }

  @Override
  void measure(byte[] window, double[] out) {
    int[] seen = new int[4];
    int[] pairs = new int[16];
    for (byte second : window) {
      for (int first = 0; first < 4; first++) {
        pairs[first * 4 + second] += seen[first];
      }
      seen[second]++;
    }
    Arrays.setAll(out, pair -> pairs[pair] / (window.length * (window.length - 1) / 2.0));
  }
}
