package org.methylstream.system;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.Stream;
import org.methylstream.messages.Tickets;
import org.methylstream.messages.exchange.Plan;
import org.methylstream.messages.wire.Step;
import org.methylstream.messages.wire.Work;
import org.methylstream.sequence.Bases;
import org.methylstream.sequence.Chunk;
import org.methylstream.sequence.Piece;
import org.methylstream.sequence.ScanOptions;

/** Seeded records that no stage can process, of every kind that a topic's reader tells apart. */
record Malformed(Random random) {

  byte[] forTopic(String topic) throws IOException {
    if (topic.equals(Pipe.TOPICS.sequences())) {
      return sequences();
    }
    Step step =
        Stream.of(Step.FEATURES, Step.SCORES)
            .filter(known -> topic.contains(known.name().toLowerCase(Locale.ROOT)))
            .findFirst()
            .orElse(Step.CHUNKS);
    Chunk chunk = new Chunk(List.of(Piece.whole("x", 0, 60)), Bases.codes(Scans.bases(random, 60)));
    Work.Builder work =
        new Plan("malformed", List.of(Tickets.refer(Scans.DEFAULT)), ScanOptions.DEFAULT)
            .work(0, chunk).getFirst().toBuilder().setStep(step);
    work.getTicketBuilder().getReplyBuilder().setPartition(0);
    switch (random.nextInt(Pipe.TOPICS.work().contains(topic) ? 9 : 4)) {
      case 0 -> {
        return noise();
      }
      case 1 -> {
        return null;
      }
      case 2 -> {
        return Arrays.copyOf(work.build().toByteArray(), 10 + random.nextInt(40));
      }
      case 3 -> work.setVersion(2);
      case 4 -> work.getSpansBuilder(0).setLength(61 + random.nextInt(1 << 30));
      case 5 -> work.getTicketBuilder().getReplyBuilder().setPartition(1000 + random.nextInt(1000));
      case 6 -> work.getTicketBuilder().clearDestination();
      case 7 ->
          work.getTicketBuilder().getModelBuilder().setHash(Long.toHexString(random.nextLong()));
      default -> work.setStep(step == Step.CHUNKS ? Step.SCORES : Step.CHUNKS);
    }
    return work.build().toByteArray();
  }

  private byte[] sequences() throws IOException {
    String bases = Scans.bases(random, 200);
    return switch (random.nextInt(6)) {
      case 0 -> noise();
      case 1 -> ">protein\nMKVLEEQFPIL\n".getBytes(UTF_8);
      case 2 -> Arrays.copyOf(Scans.gzip(bases.getBytes(UTF_8)), 40);
      case 3 -> ("{\"sequences\":[{\"sequence\":\"" + bases).getBytes(UTF_8);
      case 4 -> ("{\"deep\":" + "[".repeat(5000)).getBytes(UTF_8);
      default -> ("@read\n" + bases + "\n+\nIII\n").getBytes(UTF_8);
    };
  }

  private byte[] noise() {
    byte[] bytes = new byte[20 + random.nextInt(500)];
    random.nextBytes(bytes);
    bytes[0] = 1;
    return bytes;
  }
}
