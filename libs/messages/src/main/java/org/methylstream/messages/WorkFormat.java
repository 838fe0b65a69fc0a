package org.methylstream.messages;

import com.google.protobuf.UnsafeByteOperations;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.methylstream.messages.wire.Span;
import org.methylstream.messages.wire.Step;
import org.methylstream.messages.wire.Work;
import org.methylstream.model.Features;
import org.methylstream.model.Scores;
import org.methylstream.model.Sites;
import org.methylstream.sequence.Bases;
import org.methylstream.sequence.Chunk;
import org.methylstream.sequence.InputException;
import org.methylstream.sequence.Piece;

/** A chunk, its features and its scores as {@link Work}, and back. */
public final class WorkFormat {
  private static final int BASE_BITS = 3;
  private static final int BASE_MASK = (1 << BASE_BITS) - 1;

  private WorkFormat() {}

  /** The chunk alone, to be given a ticket for each model. It shares the chunk's bases. */
  public static Work.Builder of(Chunk chunk) {
    Work.Builder work = Work.newBuilder().setVersion(Wire.VERSION).setStep(Step.CHUNKS);
    for (Piece piece : chunk.pieces()) {
      work.addSpans(span(piece));
    }
    return work.setBases(UnsafeByteOperations.unsafeWrap(chunk.bases()));
  }

  /** The next step of {@code work}, whose spans it keeps. */
  public static Work encoded(Work work, Features features) {
    byte[] bases = features.sites().chunk().bases();
    byte[] marks = features.sites().marks();
    byte[] both = new byte[bases.length];
    for (int i = 0; i < both.length; i++) {
      both[i] = (byte) (bases[i] | marks[i] << BASE_BITS);
    }
    return work.toBuilder()
        .setStep(Step.FEATURES)
        .setBases(UnsafeByteOperations.unsafeWrap(both))
        .setValues(UnsafeByteOperations.unsafeWrap(features.ready()))
        .build();
  }

  /** The next step of {@code work}, whose spans and bases it keeps. */
  public static Work scored(Work work, Scores scores) {
    byte[] values = new byte[Short.BYTES * scores.logOdds().length];
    ByteBuffer.wrap(values).order(ByteOrder.LITTLE_ENDIAN).asShortBuffer().put(scores.logOdds());
    return work.toBuilder()
        .setStep(Step.SCORES)
        .setValues(UnsafeByteOperations.unsafeWrap(values))
        .build();
  }

  /**
   * @throws InputException if the bytes are not work of this step with a whole ticket
   */
  public static Work parse(byte @Nullable [] bytes, Step step) {
    Work work = Wire.parse(Work.parser(), Work::getVersion, bytes);
    Wire.require(work.getStep() == step, "it belongs to another stage");
    Wire.requireRequest(work.getTicket().getRequest());
    Wire.require(work.getTicket().hasModel(), "it names no model");
    return work;
  }

  /**
   * @throws InputException if the spans and the bases do not agree
   */
  public static Chunk chunk(Work work) {
    return chunk(work, work.getBases().toByteArray());
  }

  public static Features features(Work work) {
    return new Features(sites(work), work.getValues().toByteArray());
  }

  public static Scores scores(Work work) {
    Wire.require(work.getValues().size() % Short.BYTES == 0, "its scores are cut short");
    short[] logOdds = new short[work.getValues().size() / Short.BYTES];
    ByteBuffer values = work.getValues().asReadOnlyByteBuffer();
    values.order(ByteOrder.LITTLE_ENDIAN).asShortBuffer().get(logOdds);
    return new Scores(sites(work), logOdds);
  }

  private static Sites sites(Work work) {
    byte[] bases = work.getBases().toByteArray();
    byte[] marks = new byte[bases.length];
    for (int i = 0; i < bases.length; i++) {
      marks[i] = (byte) (bases[i] >> BASE_BITS & BASE_MASK);
      bases[i] &= BASE_MASK;
    }
    return new Sites(chunk(work, bases), marks);
  }

  private static Chunk chunk(Work work, byte[] bases) {
    List<Piece> pieces = new ArrayList<>(work.getSpansCount());
    long length = 0;
    for (Span span : work.getSpansList()) {
      pieces.add(piece(span));
      length += span.getLength();
    }
    Wire.require(length == bases.length, "its spans do not add up to its bases");
    int signs = 0;
    for (byte base : bases) {
      signs |= base | (Bases.OTHER - base);
    }
    Wire.require(signs >= 0, "it holds a byte that is no base");
    return new Chunk(pieces, bases);
  }

  private static Span span(Piece piece) {
    Span.Builder span =
        Span.newBuilder()
            .setId(piece.id())
            .setRecord(piece.record())
            .setOffset(piece.offset())
            .setLength(piece.length())
            .setFrom(piece.from())
            .setTo(piece.to())
            .setEndsRecord(piece.endsRecord());
    int[] named = piece.named();
    if (named != null) {
      span.setOnlyNamed(true);
      Arrays.stream(named).forEach(span::addNamed);
    }
    return span.build();
  }

  private static Piece piece(Span span) {
    int from = span.getFrom();
    int to = span.getTo();
    Wire.require(
        span.getOffset() >= 0 && from >= 0 && from <= to && to <= span.getLength(),
        "a span's sites lie outside it");
    int[] named = null;
    if (span.getOnlyNamed()) {
      named = new int[span.getNamedCount()];
      int least = from;
      for (int i = 0; i < named.length; i++) {
        named[i] = span.getNamed(i);
        Wire.require(named[i] >= least && named[i] < to, "a named site is out of place");
        least = named[i];
      }
    }
    return new Piece(
        span.getId(),
        span.getRecord(),
        span.getOffset(),
        span.getLength(),
        from,
        to,
        span.getEndsRecord(),
        named);
  }
}
