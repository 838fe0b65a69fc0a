package org.methylstream.encoding;

import java.util.ArrayList;
import java.util.List;

/**
 * Base and dinucleotide frequencies on each side of the site, over the whole flank and over its
 * nearer half. It is in neither paper.
 */
record Flanks() implements Encoding {
  @Override
  public List<Feature> features(int window, double[] state) {
    int flank = window / 2;
    List<Feature> features = new ArrayList<>();
    for (int length : new int[] {flank, flank / 2}) {
      for (int from : new int[] {flank - length, flank + 1}) {
        features.addAll(Composition.ofStretch(Track.BASES, from, length));
        features.addAll(Composition.ofStretch(Track.kmers(2), from, length));
      }
    }
    return features;
  }
}
