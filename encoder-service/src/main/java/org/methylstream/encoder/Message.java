package org.methylstream.encoder;

import static java.util.Objects.requireNonNullElse;

import java.io.ByteArrayInputStream;
import java.util.List;
import java.util.function.ObjLongConsumer;
import org.jspecify.annotations.Nullable;
import org.methylstream.messages.ChunkSizes;
import org.methylstream.messages.JsonText;
import org.methylstream.messages.Tickets;
import org.methylstream.messages.request.Body;
import org.methylstream.model.Model;
import org.methylstream.sequence.Chunk;
import org.methylstream.sequence.InputException;
import org.methylstream.sequence.ScanOptions;
import org.methylstream.sequence.read.Chunker;
import org.methylstream.sequence.read.Records;

/** A producer's record, checked from end to end before any of it is sent on. */
final class Message {
  /** A record is at most about 1 MiB, but gzip can make it far larger. */
  private static final long MOST_UNPACKED = 64 << 20;

  private final byte[] value;
  private final int longestId;

  /**
   * @throws InputException if it cannot be read
   */
  Message(byte @Nullable [] value) {
    this.value = requireNonNullElse(value, new byte[0]);
    int longest = 0;
    try (Records records = records()) {
      for (String id = records.next(); id != null; id = records.next()) {
        longest = Math.max(longest, JsonText.length(id));
      }
    }
    longestId = longest;
  }

  /** Cuts it afresh. There is always a chunk, since even an empty message is answered. */
  void cut(Model model, ScanOptions options, ObjLongConsumer<Chunk> numbered) {
    int textBytes = longestId + JsonText.length(model.card().modification());
    try (Records records = records()) {
      Chunker chunks =
          new Chunker(records, ChunkSizes.forParts(Tickets.refer(model), options, textBytes));
      long number = 0;
      do {
        numbered.accept(
            chunks.hasNext() ? chunks.next() : new Chunk(List.of(), new byte[0]), number++);
      } while (chunks.hasNext());
    }
  }

  private Records records() {
    return new Body("the message", new ByteArrayInputStream(value), MOST_UNPACKED)
        .records(() -> {});
  }
}
