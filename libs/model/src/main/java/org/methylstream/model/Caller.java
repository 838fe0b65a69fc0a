package org.methylstream.model;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.methylstream.model.format.Stack;
import org.methylstream.sequence.Answer;
import org.methylstream.sequence.Bases;
import org.methylstream.sequence.Piece;
import org.methylstream.sequence.Row;
import org.methylstream.sequence.ScanOptions;
import org.methylstream.sequence.Skip;
import org.methylstream.sequence.Tally;
import org.methylstream.sequence.Unscored;

/** Turns the stack's scores into calls, rows and counts. */
final class Caller {
  private final String model;
  private final SiteFinder finder;
  private final PValues pValues;
  private final String[] modifications = new String[4];

  Caller(String model, Stack stack, SiteFinder finder) {
    this.model = model;
    this.finder = finder;
    this.pValues = new PValues(stack.getBackgroundsList());
    String modification = stack.getModification();
    Arrays.setAll(
        modifications, base -> modification.equals("Nm") ? Bases.letter(base) + "m" : modification);
  }

  Answer call(Sites sites, short[] logOdds, ScanOptions options) {
    Calls calls = new Calls(sites, logOdds, options);
    for (Piece piece : sites.chunk().pieces()) {
      calls.add(piece);
    }
    return new Answer(
        calls.rows,
        calls.unscored,
        new Tally(
            sites.scored(),
            sites.count(Mark.OFF_END),
            sites.count(Mark.AMBIGUOUS),
            calls.otherBases,
            calls.called));
  }

  /** Goes through a chunk's pieces, one after another. */
  private final class Calls {
    private final byte[] bases;
    private final byte[] marks;
    private final int[] positions;
    private final short[] logOdds;
    private final ScanOptions options;
    private final List<Row> rows = new ArrayList<>();
    private final List<Unscored> unscored = new ArrayList<>();
    private int start;
    private int next;
    private int called;
    private int otherBases;

    Calls(Sites sites, short[] logOdds, ScanOptions options) {
      this.bases = sites.chunk().bases();
      this.marks = sites.marks();
      this.positions = sites.positions();
      this.logOdds = logOdds;
      this.options = options;
    }

    void add(Piece piece) {
      int[] named = finder.named(piece);
      int end = start + piece.length();
      for (; next < positions.length && positions[next] < end; next++) {
        int position = positions[next] - start;
        boolean wanted = options.all() || (named.length > 0 && isAmong(named, position));
        judge(piece, position, Score.of(logOdds[next]), wanted);
      }
      int last = -1;
      for (int position : named) {
        Skip skip = Mark.of(marks[start + position]).skip;
        if (skip != null && position > last) {
          otherBases += skip == Skip.OTHER_BASE ? 1 : 0;
          unscored.add(
              new Unscored(piece.id(), piece.record(), piece.offset() + position + 1, model, skip));
        }
        last = position;
      }
      start = end;
    }

    private static boolean isAmong(int[] ascending, int position) {
      return Arrays.binarySearch(ascending, position) >= 0;
    }

    private void judge(Piece piece, int position, int score, boolean wanted) {
      int base = bases[start + position];
      Mark mark = Mark.of(marks[start + position]);
      double p = pValues.of(base, score);
      boolean call = mark == Mark.PASS && options.cutOff().admits(Score.share(score), p);
      called += call ? 1 : 0;
      if (call || wanted) {
        rows.add(
            new Row(
                piece.id(),
                piece.record(),
                piece.offset() + position + 1,
                Bases.letter(base),
                modifications[base],
                Score.share(score),
                p,
                call,
                requireNonNull(mark.filter),
                model,
                options.window() ? letters(piece, position) : null));
      }
    }

    private String letters(Piece piece, int position) {
      byte[] window = finder.window(bases, start, start + piece.length(), start + position);
      return Bases.letters(window, 0, window.length);
    }
  }
}
