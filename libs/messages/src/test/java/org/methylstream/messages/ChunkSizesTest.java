package org.methylstream.messages;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.protobuf.ByteString;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.methylstream.messages.wire.ModelRef;
import org.methylstream.messages.wire.Origin;
import org.methylstream.messages.wire.ReplyAddress;
import org.methylstream.messages.wire.Ticket;
import org.methylstream.messages.wire.Work;
import org.methylstream.sequence.Answer;
import org.methylstream.sequence.Chunk;
import org.methylstream.sequence.ChunkShape;
import org.methylstream.sequence.CutOff;
import org.methylstream.sequence.Edges;
import org.methylstream.sequence.Filter;
import org.methylstream.sequence.Piece;
import org.methylstream.sequence.Row;
import org.methylstream.sequence.ScanOptions;
import org.methylstream.sequence.Tally;
import org.methylstream.sequence.read.Chunker;
import org.methylstream.sequence.read.Records;
import org.methylstream.sequence.read.SequenceRecord;

class ChunkSizesTest {
  /** Kafka's default limit, less a record's own fields. */
  private static final int LIMIT = (1 << 20) - 1024;

  private static final String MODIFICATION = "語".repeat(32);
  private static final String LONG_NAME = "m".repeat(249);

  @ParameterizedTest
  @CsvSource({
    "6, 20, 1, 100000",
    "288, 20, 1, 1",
    "2000, 50, 1024, 1",
    "6, 20, 1024, 100000",
    "6, 127, 30, 300"
  })
  void everyMessageFitsWhenEverySiteGetsARow(
      int bytesPerSite, int flank, int idLength, int recordLength) {
    ModelRef model =
        ModelRef.newBuilder()
            .setName(LONG_NAME)
            .setHash("0".repeat(64))
            .setFlank(flank)
            .setBytesPerSite(bytesPerSite)
            .build();
    String id = "\"".repeat(idLength);
    for (boolean window : List.of(false, true)) {
      ScanOptions options = new ScanOptions(false, new CutOff.MaxP(1), Edges.PAD, window);
      Ticket.Builder ticket =
          Ticket.newBuilder()
              .setRequest("r".repeat(300))
              .setModel(model)
              .setOptions(Tickets.pack(options));

      ticket.setReply(ReplyAddress.getDefaultInstance());
      assertFit(
          ticket.build(), first(id, recordLength, ChunkSizes.forReplies(List.of(model), options)));
      ticket.setOrigin(
          Origin.newBuilder().setKey(ByteString.copyFrom(new byte[Origins.MOST_BYTES])));
      assertFit(
          ticket.build(),
          first(
              id,
              recordLength,
              ChunkSizes.forParts(model, options, JsonText.length(id + MODIFICATION))));
    }
  }

  private static Chunk first(String id, int length, ChunkShape shape) {
    SequenceRecord record = new SequenceRecord(id, new byte[length]);
    return new Chunker(Records.of(Stream.generate(() -> record).iterator()), shape).next();
  }

  private static void assertFit(Ticket ticket, Chunk chunk) {
    String window =
        ticket.getOptions().getWindow() ? "A".repeat(2 * ticket.getModel().getFlank() + 1) : null;
    List<Row> rows = new ArrayList<>();
    for (Piece piece : chunk.pieces()) {
      for (int site = piece.from(); site < piece.to(); site++) {
        rows.add(
            new Row(
                piece.id(),
                piece.record(),
                10_000_000_000L + site,
                'U',
                MODIFICATION,
                1,
                1,
                true,
                Filter.ADAPTER,
                LONG_NAME,
                window));
      }
    }
    Work work =
        WorkFormat.of(chunk)
            .setTicket(ticket)
            .setValues(
                ByteString.copyFrom(new byte[rows.size() * ticket.getModel().getBytesPerSite()]))
            .build();
    ProducerRecord<byte[], byte[]> answer =
        new Outcomes(new Topics("p")).answer(ticket, new Answer(rows, List.of(), Tally.NONE));

    ChunkSizes.requireFit(work, ticket.getModel());
    assertThat(work.getSerializedSize()).isLessThan(LIMIT);
    assertThat(answer.value().length + answer.key().length).isLessThan(LIMIT);
  }
}
