package org.methylstream.genome;

import java.util.Arrays;
import java.util.stream.IntStream;

/** A set of 0-based positions, held as ascending half-open intervals that do not touch. */
public final class Intervals {
  private final int[] starts;

  /** How many positions come before each interval, and last, how many there are in all. */
  private final int[] ranks;

  private Intervals(int[] starts, int[] ranks) {
    this.starts = starts;
    this.ranks = ranks;
  }

  public static Intervals of(int start, int end) {
    return new Builder().add(start, end).build();
  }

  /** The number of intervals. */
  public int count() {
    return starts.length;
  }

  /** The number of positions. */
  public int size() {
    return ranks[starts.length];
  }

  public int start(int interval) {
    return starts[interval];
  }

  public int end(int interval) {
    return starts[interval] + (ranks[interval + 1] - ranks[interval]);
  }

  /** The position that has so many of the set before it. */
  public int at(int rank) {
    int interval = lastUpTo(ranks, rank);
    return starts[interval] + (rank - ranks[interval]);
  }

  /** How many positions of the set come before this one; -1 if it is not in the set. */
  public int rank(int position) {
    int interval = lastUpTo(starts, position);
    return interval >= 0 && position < end(interval)
        ? ranks[interval] + (position - starts[interval])
        : -1;
  }

  public IntStream positions() {
    return IntStream.range(0, count()).flatMap(i -> IntStream.range(start(i), end(i)));
  }

  /** The positions in both sets. It is quick where this set is the smaller. */
  public Intervals and(Intervals other) {
    Builder both = new Builder();
    for (int i = 0; i < count(); i++) {
      int j = Math.max(0, lastUpTo(other.starts, start(i)));
      for (; j < other.count() && other.start(j) < end(i); j++) {
        both.add(Math.max(start(i), other.start(j)), Math.min(end(i), other.end(j)));
      }
    }
    return both.build();
  }

  public Intervals without(Intervals other) {
    Builder gaps = new Builder();
    for (int i = 0; i <= other.count(); i++) {
      gaps.add(
          i == 0 ? 0 : other.end(i - 1), i == other.count() ? Integer.MAX_VALUE : other.start(i));
    }
    return and(gaps.build());
  }

  private static int lastUpTo(int[] ascending, int value) {
    int found = Arrays.binarySearch(ascending, value);
    return found >= 0 ? found : -found - 2;
  }

  /** Takes intervals in any order, and joins those that touch or overlap. */
  public static final class Builder {
    private final Longs intervals = new Longs();

    public Builder add(int start, int end) {
      if (start < end) {
        intervals.add((long) start << Integer.SIZE | end);
      }
      return this;
    }

    public Builder addAll(Intervals more) {
      for (int i = 0; i < more.count(); i++) {
        add(more.start(i), more.end(i));
      }
      return this;
    }

    public Intervals build() {
      int[] starts = new int[intervals.size()];
      int[] ranks = new int[intervals.size() + 1];
      int count = 0;
      int reach = -1;
      for (long interval : intervals.sorted()) {
        int start = (int) (interval >>> Integer.SIZE);
        if (start > reach) {
          starts[count++] = start;
        }
        reach = Math.max(reach, (int) interval);
        ranks[count] = ranks[count - 1] + (reach - starts[count - 1]);
      }
      return new Intervals(Arrays.copyOf(starts, count), Arrays.copyOf(ranks, count + 1));
    }
  }
}
