package org.methylstream.encoding;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** Accumulated nucleotide frequency: the share of the bases so far that equal the one here. */
record Anf() implements Encoding {
  static Feature at(int position) {
    double[] values = new double[position + 2];
    Arrays.setAll(values, seen -> seen / (position + 1.0));
    return new Feature(PerToken.nameAt("density", position), new Column.Seen(position), values);
  }

  @Override
  public List<Feature> features(int window, double[] state) {
    return IntStream.range(0, window).mapToObj(Anf::at).toList();
  }
}
