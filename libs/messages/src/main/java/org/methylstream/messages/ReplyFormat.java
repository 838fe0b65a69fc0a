package org.methylstream.messages;

import static java.nio.charset.StandardCharsets.US_ASCII;

import com.google.protobuf.ByteString;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;
import org.methylstream.messages.wire.Counts;
import org.methylstream.messages.wire.Failure;
import org.methylstream.messages.wire.Reply;
import org.methylstream.messages.wire.RowRun;
import org.methylstream.messages.wire.Ticket;
import org.methylstream.messages.wire.UnscoredRun;
import org.methylstream.sequence.Answer;
import org.methylstream.sequence.Bases;
import org.methylstream.sequence.Filter;
import org.methylstream.sequence.InputException;
import org.methylstream.sequence.Row;
import org.methylstream.sequence.Skip;
import org.methylstream.sequence.Tally;
import org.methylstream.sequence.Unscored;

/** An answer as a {@link Reply}. {@link ReplyRows} reads it back. */
public final class ReplyFormat {
  /** The wire's own numbering, which must outlive any change to the enums. */
  static final List<Filter> FILTERS = List.of(Filter.PASS, Filter.ADAPTER, Filter.EDGE);

  static final List<Skip> SKIPS = List.of(Skip.OFF_END, Skip.AMBIGUOUS, Skip.OTHER_BASE);
  static final double SCORE_UNITS = 1e4;
  static final double P_VALUE_UNITS = 1e6;
  static final int FIELD_MASK = 7;
  static final int CALL_BIT = 8;
  static final int FILTER_SHIFT = 4;
  static final int MODIFICATION_SHIFT = 7;

  private ReplyFormat() {}

  public static Reply of(Ticket ticket, Answer answer) {
    Reply.Builder reply = addressed(ticket).setCounts(counts(answer.tally()));
    List<String> modifications = new ArrayList<>();
    runs(answer.rows(), Row::record).forEach(rows -> reply.addRows(rowRun(rows, modifications)));
    runs(answer.unscored(), Unscored::record).forEach(run -> reply.addUnscored(unscoredRun(run)));
    return reply.addAllModifications(modifications).build();
  }

  public static Reply failure(Ticket ticket, String stage, String reason) {
    return addressed(ticket)
        .setFailure(Failure.newBuilder().setStage(stage).setReason(reason))
        .build();
  }

  /**
   * @throws InputException if the bytes are not a whole reply
   */
  public static Reply parse(byte @Nullable [] bytes) {
    Reply reply = Wire.parse(Reply.parser(), Reply::getVersion, bytes);
    Wire.requireRequest(reply.getRequest());
    Wire.require(reply.hasCounts() || reply.hasFailure(), "it holds no outcome");
    for (RowRun run : reply.getRowsList()) {
      int rows = run.getStepsCount();
      Wire.require(
          rows > 0
              && run.getTraitsCount() == rows
              && run.getScoresCount() == rows
              && run.getPValuesCount() == rows
              && run.getWindows().size() % rows == 0,
          "its columns differ in length");
      for (int i = 0; i < rows; i++) {
        int traits = run.getTraits(i);
        Wire.require(
            (traits & FIELD_MASK) < Bases.OTHER
                && (traits >> FILTER_SHIFT & FIELD_MASK) < FILTERS.size()
                && traits >>> MODIFICATION_SHIFT < reply.getModificationsCount(),
            "a row is out of range");
      }
    }
    for (UnscoredRun run : reply.getUnscoredList()) {
      Wire.require(
          run.getPositionsCount() == run.getReasonsCount()
              && run.getReasonsList().stream()
                  .allMatch(reason -> reason >= 0 && reason < SKIPS.size()),
          "a skipped site has no reason");
    }
    return reply;
  }

  /** The reply, or nothing for a malformed record, which the gateways' audit dead-letters. */
  public static Optional<Reply> read(byte @Nullable [] bytes) {
    try {
      return Optional.of(parse(bytes));
    } catch (InputException malformed) {
      return Optional.empty();
    }
  }

  private static Reply.Builder addressed(Ticket ticket) {
    return Reply.newBuilder()
        .setVersion(Wire.VERSION)
        .setRequest(ticket.getRequest())
        .setChunk(ticket.getChunk())
        .setSlot(ticket.getSlot())
        .setModel(ticket.getModel());
  }

  private static Counts counts(Tally tally) {
    return Counts.newBuilder()
        .setScored(tally.scored())
        .setOffEnd(tally.offEnd())
        .setAmbiguous(tally.ambiguous())
        .setOtherBase(tally.otherBase())
        .setCalls(tally.calls())
        .build();
  }

  private static <T> List<List<T>> runs(List<T> items, ToLongFunction<T> record) {
    List<List<T>> runs = new ArrayList<>();
    int start = 0;
    for (int end = 1; end <= items.size(); end++) {
      if (end == items.size()
          || record.applyAsLong(items.get(end)) != record.applyAsLong(items.get(start))) {
        runs.add(items.subList(start, end));
        start = end;
      }
    }
    return runs;
  }

  private static RowRun rowRun(List<Row> rows, List<String> modifications) {
    RowRun.Builder run =
        RowRun.newBuilder().setId(rows.getFirst().sequence()).setRecord(rows.getFirst().record());
    StringBuilder windows = new StringBuilder();
    long position = 0;
    for (Row row : rows) {
      int modification = modifications.indexOf(row.modification());
      if (modification < 0) {
        modification = modifications.size();
        modifications.add(row.modification());
      }
      run.addSteps(row.position() - position)
          .addTraits(
              Bases.code(row.base())
                  | (row.call() ? CALL_BIT : 0)
                  | FILTERS.indexOf(row.filter()) << FILTER_SHIFT
                  | modification << MODIFICATION_SHIFT)
          .addScores((int) Math.round(row.score() * SCORE_UNITS))
          .addPValues((int) Math.round(row.pValue() * P_VALUE_UNITS));
      if (row.window() != null) {
        windows.append(row.window());
      }
      position = row.position();
    }
    return run.setWindows(ByteString.copyFrom(windows.toString(), US_ASCII)).build();
  }

  private static UnscoredRun unscoredRun(List<Unscored> sites) {
    UnscoredRun.Builder run =
        UnscoredRun.newBuilder()
            .setId(sites.getFirst().sequence())
            .setRecord(sites.getFirst().record());
    for (Unscored site : sites) {
      run.addPositions(site.position()).addReasons(SKIPS.indexOf(site.skip()));
    }
    return run.build();
  }
}
