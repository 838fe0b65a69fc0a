package org.methylstream.messages;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.methylstream.messages.wire.Counts;
import org.methylstream.messages.wire.Reply;
import org.methylstream.messages.wire.RowRun;
import org.methylstream.messages.wire.UnscoredRun;
import org.methylstream.sequence.Answer;
import org.methylstream.sequence.Bases;
import org.methylstream.sequence.Row;
import org.methylstream.sequence.Skip;
import org.methylstream.sequence.Tally;
import org.methylstream.sequence.Unscored;
import org.methylstream.sequence.read.Lookahead;

/**
 * The rows of one chunk's replies, one reply a model, in input order. Rows are made as they are
 * taken, so that a slow reader holds a reply's few bytes a row and not the rows themselves.
 */
public final class ReplyRows extends Lookahead<Row> {
  private final List<Reply> replies;
  private final List<Cursor> cursors;

  public ReplyRows(List<Reply> replies) {
    this.replies = replies;
    cursors = replies.stream().map(Cursor::new).toList();
  }

  /** Up to so many of the next rows. */
  public List<Row> take(int most) {
    List<Row> rows = new ArrayList<>();
    while (rows.size() < most && hasNext()) {
      rows.add(next());
    }
    return rows;
  }

  /** The named sites that have no row, model by model. */
  public List<Unscored> unscored() {
    List<Unscored> sites = new ArrayList<>();
    for (Reply reply : replies) {
      for (UnscoredRun run : reply.getUnscoredList()) {
        for (int i = 0; i < run.getPositionsCount(); i++) {
          Skip skip = ReplyFormat.SKIPS.get(run.getReasons(i));
          sites.add(
              new Unscored(
                  run.getId(),
                  run.getRecord(),
                  run.getPositions(i),
                  reply.getModel().getName(),
                  skip));
        }
      }
    }
    return sites;
  }

  public Tally tally() {
    Tally tally = Tally.NONE;
    for (Reply reply : replies) {
      Counts counts = reply.getCounts();
      tally =
          tally.plus(
              new Tally(
                  counts.getScored(),
                  counts.getOffEnd(),
                  counts.getAmbiguous(),
                  counts.getOtherBase(),
                  counts.getCalls()));
    }
    return tally;
  }

  /** One model's whole answer. */
  public static Answer answer(Reply reply) {
    ReplyRows rows = new ReplyRows(List.of(reply));
    return new Answer(rows.take(Integer.MAX_VALUE), rows.unscored(), rows.tally());
  }

  @Override
  protected @Nullable Row make() {
    Cursor first = null;
    for (Cursor cursor : cursors) {
      if (!cursor.ended() && (first == null || cursor.precedes(first))) {
        first = cursor;
      }
    }
    return first == null ? null : first.take();
  }

  private static final class Cursor {
    private final Reply reply;
    private int run;
    private int index;
    private long previous;

    Cursor(Reply reply) {
      this.reply = reply;
    }

    boolean ended() {
      return run == reply.getRowsCount();
    }

    boolean precedes(Cursor other) {
      int order = Long.compare(rows().getRecord(), other.rows().getRecord());
      return order != 0 ? order < 0 : position() < other.position();
    }

    Row take() {
      RowRun rows = rows();
      int traits = rows.getTraits(index);
      int width = rows.getWindows().size() / rows.getStepsCount();
      Row row =
          new Row(
              rows.getId(),
              rows.getRecord(),
              position(),
              Bases.letter(traits & ReplyFormat.FIELD_MASK),
              reply.getModifications(traits >> ReplyFormat.MODIFICATION_SHIFT),
              rows.getScores(index) / ReplyFormat.SCORE_UNITS,
              rows.getPValues(index) / ReplyFormat.P_VALUE_UNITS,
              (traits & ReplyFormat.CALL_BIT) != 0,
              ReplyFormat.FILTERS.get(traits >> ReplyFormat.FILTER_SHIFT & ReplyFormat.FIELD_MASK),
              reply.getModel().getName(),
              width == 0
                  ? null
                  : rows.getWindows().substring(index * width, (index + 1) * width).toStringUtf8());
      previous = row.position();
      if (++index == rows.getStepsCount()) {
        run++;
        index = 0;
        previous = 0;
      }
      return row;
    }

    private RowRun rows() {
      return reply.getRows(run);
    }

    private long position() {
      return previous + rows().getSteps(index);
    }
  }
}
