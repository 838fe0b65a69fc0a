package org.methylstream.messages;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.methylstream.messages.wire.Ticket;
import org.methylstream.sequence.Answer;
import org.methylstream.sequence.Row;
import org.methylstream.sequence.Tally;
import org.methylstream.sequence.write.RowWriter;
import org.methylstream.sequence.write.TableFormat;

/** The record that takes a chunk's answer, or its failure, to whoever asked. */
public final class Outcomes {
  private static final JsonFactory JSON = new JsonFactory();
  private static final int SHOWN_HASH = 8;

  private final Topics topics;

  public Outcomes(Topics topics) {
    this.topics = topics;
  }

  public ProducerRecord<byte[], byte[]> answer(Ticket ticket, Answer answer) {
    if (ticket.hasReply()) {
      return topics.record(ReplyFormat.of(ticket, answer), ticket.getReply());
    }
    return part(
        ticket,
        "",
        answer.tally(),
        json -> {
          json.writeFieldName("rows");
          json.writeRawValue(array(ticket, answer.rows()));
          Summaries.writeUnscored(json, answer.unscored());
        });
  }

  /**
   * The part of a chunk that failed has an id of its own, so that a consumer does not take the part
   * that a replay brings for a repeat. Input that could not be cut is replayed as a new source.
   */
  public ProducerRecord<byte[], byte[]> failure(Ticket ticket, String stage, String reason) {
    if (ticket.hasReply()) {
      return topics.record(ReplyFormat.failure(ticket, stage, reason), ticket.getReply());
    }
    String suffix = Tickets.isInquiry(ticket) ? "" : "/failed";
    return part(ticket, suffix, Tally.NONE, json -> json.writeStringField("error", reason));
  }

  private ProducerRecord<byte[], byte[]> part(
      Ticket ticket, String idSuffix, Tally tally, Fields outcome) {
    String hash = ticket.getModel().getHash();
    String shown = hash.isEmpty() ? "none" : hash.substring(0, Math.min(SHOWN_HASH, hash.length()));
    long part = ticket.getChunk() + 1;
    ByteArrayOutputStream value = new ByteArrayOutputStream();
    try (JsonGenerator json = JSON.createGenerator(value)) {
      json.writeStartObject();
      json.writeStringField("id", ticket.getRequest() + "/" + shown + "/" + part + idSuffix);
      json.writeStringField("source", ticket.getRequest());
      json.writeNumberField("version", Wire.VERSION);
      json.writeStringField("model", ticket.getModel().getName());
      json.writeStringField("model_hash", shown);
      json.writeNumberField("part", part);
      json.writeNumberField("parts", ticket.getOrigin().getParts());
      json.writeNumberField("sites_scored", tally.scored());
      json.writeNumberField("sites_skipped", tally.skipped());
      outcome.write(json);
      json.writeEndObject();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return Origins.answer(ticket.getOrigin(), topics.predictions(), value.toByteArray());
  }

  private static String array(Ticket ticket, List<Row> rows) {
    byte[] lines = new RowWriter(TableFormat.JSONL, ticket.getOptions().getWindow()).render(rows);
    return "["
        + new String(lines, 0, Math.max(0, lines.length - 1), UTF_8).replace('\n', ',')
        + "]";
  }

  private interface Fields {
    void write(JsonGenerator json) throws IOException;
  }
}
