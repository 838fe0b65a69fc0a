package org.methylstream.encoding;

import java.util.ArrayList;
import java.util.List;
import org.methylstream.sequence.Bases;

/** Composition, unordered transitions, and five quantiles of each base's positions. */
final class Ctd extends Measure {
  private static final int[] PERCENTS = {0, 25, 50, 75, 100};

  Ctd() {
    super("ctd");
  }

  @Override
  List<String> names() {
    List<String> names = new ArrayList<>(List.of("A", "C", "G", "U"));
    List.of("AC", "AG", "AU", "CG", "CU", "GU").forEach(pair -> names.add(pair + "_transition"));
    for (int base = 0; base < 4; base++) {
      for (int percent : PERCENTS) {
        names.add(Bases.letter(base) + "_quantile" + percent);
      }
    }
    return names;
  }

  @Override
  void measure(byte[] window, double[] out) {
    System.arraycopy(frequencies(Track.BASES, window), 0, out, 0, 4);
    double[] pairs = frequencies(Track.kmers(2), window);
    int next = 4;
    for (int a = 0; a < 4; a++) {
      for (int b = a + 1; b < 4; b++) {
        out[next++] = pairs[a * 4 + b] + pairs[b * 4 + a];
      }
    }
    int[] positions = new int[window.length];
    for (int base = 0; base < 4; base++) {
      int count = 0;
      for (int position = 0; position < window.length; position++) {
        if (window[position] == base) {
          positions[count++] = position + 1;
        }
      }
      for (int percent : PERCENTS) {
        int rank = Math.max(1, count * percent / 100);
        out[next++] = count == 0 ? 0 : (double) positions[rank - 1] / window.length;
      }
    }
  }
}
