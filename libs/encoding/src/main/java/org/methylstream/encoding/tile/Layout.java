package org.methylstream.encoding.tile;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import org.methylstream.encoding.Column;
import org.methylstream.encoding.Track;
import org.methylstream.encoding.Weights;

/**
 * Where a tile's columns lie in its byte array, and the steps that fill them from its bases.
 *
 * <p>The token at window position {@code p} of the site in lane {@code i} is at {@code line + p *
 * stride + i}. In the sliding layout the stride is 1: lanes are consecutive positions of one
 * stretch, so a positional column is a shifted view and equal sums are shared. In the gathered
 * layout each position has a row of its own, and lanes are unrelated windows. The bases are the
 * first line. Every row has room for a kernel to run to the end of its last vector.
 */
final class Layout {
  /** An odd number of cache lines, so that rows do not compete for the same cache sets. */
  private static final int ROW = Tile.LANES + 64;

  /** From this many tokens on, visiting each position once beats comparing it with each token. */
  private static final int FEWEST_TALLIED = 64;

  private final int window;
  private final int stride;
  private final Map<Track, Integer> tracks = new HashMap<>();
  private final Map<Column.Sum, Integer> sums = new HashMap<>();
  private final Map<Column.Sum, int[]> tallies = new HashMap<>();
  private final List<Step> steps = new ArrayList<>();
  private final int[] offsets;
  private int size;

  @FunctionalInterface
  private interface Step {
    void run(TrackKernels kernels, byte[] data, int lanes);
  }

  private Layout(int window, int stride, List<Column> columns) {
    this.window = window;
    this.stride = stride;
    tracks.put(Track.BASES, line(window));
    this.offsets = new int[columns.size()];
    Arrays.setAll(offsets, i -> place(columns.get(i)));
  }

  static Layout sliding(int window, List<Column> columns) {
    return new Layout(window, 1, columns);
  }

  static Layout gathered(int window, List<Column> columns) {
    return new Layout(window, ROW, columns);
  }

  int stride() {
    return stride;
  }

  int size() {
    return size;
  }

  int[] offsets() {
    return offsets;
  }

  void fill(TrackKernels kernels, byte[] data, int lanes) {
    for (Step step : steps) {
      step.run(kernels, data, lanes);
    }
  }

  private int place(Column column) {
    return switch (column) {
      case Column.Ready _ -> line(1);
      case Column.Seen(int position) -> seen(position);
      case Column.Sum sum when sum.equals(Column.Sum.token(sum.track(), sum.from())) ->
          track(sum.track()) + sum.from() * stride;
      case Column.Sum(Track track, Weights weights, int from, int count, int step)
          when stride == 1 -> {
        int starts = track.positions(window) - (count - 1) * step;
        yield from
            + sums.computeIfAbsent(
                new Column.Sum(track, weights, 0, count, step), sum -> sum(sum, starts));
      }
      case Column.Sum sum -> sum(sum, 1);
    };
  }

  /** Reserves room for a value at each of some consecutive window positions. */
  private int line(int positions) {
    int line = size;
    size += Math.ceilDiv(Math.max(0, positions - 1) * stride, 64) * 64 + ROW;
    return line;
  }

  private int track(Track track) {
    return tracks.computeIfAbsent(
        track,
        _ -> {
          int positions = track.positions(window);
          int line = line(positions);
          int rows = stride == 1 ? 1 : positions;
          steps.add(
              (kernels, data, lanes) -> {
                for (int row = 0; row < rows; row++) {
                  kernels.tokens(
                      data,
                      row * stride,
                      track.step() * stride,
                      track.k(),
                      line + row * stride,
                      lanes + positions - rows);
                }
              });
          return line;
        });
  }

  private int sum(Column.Sum sum, int starts) {
    int from = track(sum.track()) + sum.from() * stride;
    int step = sum.step() * stride;
    OptionalInt indicated = sum.weights().indicated();
    if (indicated.isPresent() && sum.track().tokens() >= FEWEST_TALLIED && sum.count() > 1) {
      return tally(sum, from, starts)[indicated.getAsInt()];
    }
    int line = line(starts);
    if (indicated.isPresent()) {
      byte token = (byte) indicated.getAsInt();
      steps.add(
          (kernels, data, lanes) ->
              kernels.count(data, from, step, sum.count(), token, line, lanes + starts - 1));
    } else {
      byte[] weights = sum.weights().padded();
      int tokens = sum.track().tokens();
      steps.add(
          (kernels, data, lanes) ->
              kernels.sum(
                  data, from, step, sum.count(), weights, tokens, line, lanes + starts - 1));
    }
    return line;
  }

  /** The rows in which one step counts all the track's tokens over the sum's positions. */
  private int[] tally(Column.Sum sum, int from, int starts) {
    return tallies.computeIfAbsent(
        new Column.Sum(
            sum.track(), Weights.identity(sum.track()), sum.from(), sum.count(), sum.step()),
        _ -> {
          int margin = Math.ceilDiv(sum.count() + starts, 64) * 64;
          int first = size;
          int[] rows = new int[sum.track().tokens()];
          Arrays.setAll(rows, token -> first + margin + token * (ROW + 2 * margin));
          size += rows.length * (ROW + 2 * margin);
          steps.add(
              (kernels, data, lanes) -> {
                for (int row : rows) {
                  Arrays.fill(data, row, row + lanes + starts - 1, (byte) 0);
                }
                kernels.tally(
                    data, from, sum.step() * stride, sum.count(), rows, lanes + starts - 1);
              });
          return rows;
        });
  }

  private int seen(int position) {
    int line = line(1);
    steps.add(
        (kernels, data, lanes) -> kernels.matches(data, 0, stride, position + 1, line, lanes));
    return line;
  }
}
