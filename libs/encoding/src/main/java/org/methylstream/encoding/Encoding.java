package org.methylstream.encoding;

import java.util.List;

/** A way to describe a window in numbers. Model files rely on each one never changing. */
interface Encoding {

  /** The features, given what {@link Trained#fit} or the binning of a {@link Measure} returned. */
  List<Feature> features(int window, double[] state);

  /** An encoding that learns its tables from training windows. */
  interface Trained extends Encoding {
    double[] fit(Windows windows, boolean[] labels, long seed);
  }
}
