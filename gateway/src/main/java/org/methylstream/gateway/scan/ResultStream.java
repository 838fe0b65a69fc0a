package org.methylstream.gateway.scan;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.methylstream.gateway.http.Call;
import org.methylstream.messages.ReplyRows;
import org.methylstream.messages.Summaries;
import org.methylstream.messages.wire.Reply;
import org.methylstream.sequence.ScanOptions;
import org.methylstream.sequence.Tally;
import org.methylstream.sequence.Unscored;
import org.methylstream.sequence.write.RowWriter;
import org.methylstream.sequence.write.TableFormat;

/**
 * Replies as a response, in the format that the client accepts. Nothing is sent before the first
 * row, so that an early failure still gets its status.
 */
public final class ResultStream {
  private static final JsonFactory JSON = new JsonFactory();
  private static final int ROWS_A_WRITE = 512;
  private static final int MOST_UNSCORED = 1000;

  private final Call call;
  private final TableFormat format;
  private final RowWriter writer;
  private final List<Unscored> unscored = new ArrayList<>();
  private Tally tally = Tally.NONE;
  private boolean begun;

  public ResultStream(Call call, ScanOptions options) {
    call.requireChunks();
    this.call = call;
    format =
        Stream.of(TableFormat.TSV, TableFormat.CSV)
            .filter(table -> call.header("Accept").contains(type(table)))
            .findFirst()
            .orElse(TableFormat.JSONL);
    writer = new RowWriter(format, options.window());
  }

  /** One chunk's replies, one a model. */
  public void write(List<Reply> replies) {
    ReplyRows rows = new ReplyRows(replies);
    tally = tally.plus(rows.tally());
    rows.unscored().stream().limit(MOST_UNSCORED - unscored.size()).forEach(unscored::add);
    while (rows.hasNext()) {
      send(writer.render(rows.take(ROWS_A_WRITE)));
    }
  }

  public void end(long records) throws IOException {
    ByteArrayOutputStream last = new ByteArrayOutputStream();
    if (format == TableFormat.JSONL) {
      try (JsonGenerator json = JSON.createGenerator(last)) {
        json.writeStartObject();
        json.writeObjectFieldStart("summary");
        json.writeNumberField("records", records);
        Summaries.writeTally(json, tally);
        Summaries.writeUnscored(json, unscored);
        json.writeEndObject();
        json.writeEndObject();
        json.writeRaw('\n');
      }
    }
    send(last.toByteArray());
    call.endStream();
  }

  private void send(byte[] part) {
    if (!begun) {
      begun = true;
      send(writer.header());
    }
    if (part.length > 0) {
      call.stream(type(format) + "; charset=utf-8", part);
    }
  }

  private static String type(TableFormat format) {
    return switch (format) {
      case TSV -> "text/tab-separated-values";
      case CSV -> "text/csv";
      case JSONL -> "application/x-ndjson";
    };
  }
}
