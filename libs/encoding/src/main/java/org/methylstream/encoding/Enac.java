package org.methylstream.encoding;

import java.util.List;

/** Enhanced nucleic acid composition: base frequencies in each run of five bases. */
record Enac() implements Encoding {
  private static final int RUN = 5;

  @Override
  public List<Feature> features(int window, double[] state) {
    return PerToken.byPosition(
        window - RUN + 1, from -> Composition.ofStretch(Track.BASES, from, RUN));
  }
}
