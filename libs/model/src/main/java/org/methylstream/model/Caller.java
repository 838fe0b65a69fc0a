package org.methylstream.model;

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
    byte[] bases = sites.chunk().bases();
    List<Row> rows = new ArrayList<>();
    List<Unscored> unscored = new ArrayList<>();
    long[] skipped = new long[Skip.values().length];
    int scored = 0;
    int calls = 0;
    int start = 0;
    for (Piece piece : sites.chunk().pieces()) {
      for (int position = 0; position < piece.length(); position++) {
        Mark mark = Mark.of(sites.marks()[start + position]);
        if (mark.filter != null) {
          int base = bases[start + position];
          int score = Score.of(logOdds[scored++]);
          double p = pValues.of(base, score);
          boolean call = mark == Mark.PASS && options.cutOff().admits(Score.share(score), p);
          calls += call ? 1 : 0;
          if (call || options.all() || finder.isNamed(piece, position)) {
            String window = options.window() ? letters(bases, start, piece, position) : null;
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
                    mark.filter,
                    model,
                    window));
          }
        } else if (mark.skip != null) {
          skipped[mark.skip.ordinal()]++;
          if (finder.isNamed(piece, position)) {
            unscored.add(
                new Unscored(
                    piece.id(), piece.record(), piece.offset() + position + 1, model, mark.skip));
          }
        }
      }
      start += piece.length();
    }
    return new Answer(
        rows,
        unscored,
        new Tally(
            scored,
            skipped[Skip.OFF_END.ordinal()],
            skipped[Skip.AMBIGUOUS.ordinal()],
            skipped[Skip.OTHER_BASE.ordinal()],
            calls));
  }

  private String letters(byte[] bases, int start, Piece piece, int position) {
    byte[] window = finder.window(bases, start, start + piece.length(), start + position);
    return Bases.letters(window, 0, window.length);
  }
}
