package org.methylstream.encoding;

/** One unsigned byte for each site, called its level. Positions count from the window's start. */
public sealed interface Column {
  int MAX_LEVELS = 256;

  /** The sum of the weights of {@code count} tokens, {@code step} apart. */
  record Sum(Track track, Weights weights, int from, int count, int step) implements Column {
    public static Sum token(Track track, int position) {
      return new Sum(track, Weights.identity(track), position, 1, 1);
    }

    static Sum overWindow(Track track, Weights weights, int window) {
      return new Sum(track, weights, 0, track.positions(window), 1);
    }

    int levels() {
      return weights.max() * count + 1;
    }
  }

  /** How often the base at {@code position} has occurred up to and including there. */
  record Seen(int position) implements Column {}

  /** A column that an earlier stage works out: the {@code index}th of those from {@code source}. */
  record Ready(String source, int index) implements Column {}
}
