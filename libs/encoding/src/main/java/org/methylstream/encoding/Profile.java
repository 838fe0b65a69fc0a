package org.methylstream.encoding;

import java.util.Arrays;
import java.util.stream.IntStream;

/** How often each token stands at each position, among the windows of one class. */
final class Profile {
  private Profile() {}

  /** The frequencies, position by position. */
  static double[] of(Track track, Windows windows, boolean[] labels, boolean label) {
    int positions = track.positions(windows.length());
    double[] counts = new double[positions * track.tokens()];
    int[] members = IntStream.range(0, windows.size()).filter(i -> labels[i] == label).toArray();
    for (int start : windows.select(members).starts()) {
      for (int position = 0; position < positions; position++) {
        counts[position * track.tokens() + track.token(windows.bases(), start + position)]++;
      }
    }
    return Arrays.stream(counts).map(count -> count / Math.max(1, members.length)).toArray();
  }
}
