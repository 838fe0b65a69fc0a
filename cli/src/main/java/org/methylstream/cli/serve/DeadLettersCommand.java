package org.methylstream.cli.serve;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.time.Instant;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.methylstream.client.DeadLetterQueue;
import org.methylstream.messages.DeadLetters;
import org.methylstream.sequence.write.Outlet;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "dead-letters",
    description = "Lists, replays or dismisses the records that the services could not process.")
public final class DeadLettersCommand implements Callable<Integer> {
  /** What to do with the letters that have been neither replayed nor dismissed. */
  enum Action {
    LIST,
    REPLAY,
    DISMISS
  }

  @picocli.CommandLine.Parameters(
      arity = "0..1",
      paramLabel = "ACTION",
      description = "list (the default), replay or dismiss.")
  private Action action = Action.LIST;

  @Option(
      names = "--kafka",
      paramLabel = "HOST:PORT",
      description = "The cluster. Default: ${DEFAULT-VALUE}.")
  private String brokers = "127.0.0.1:9092";

  @Mixin private KafkaOptions kafka = new KafkaOptions();

  @Override
  public Integer call() throws IOException {
    DeadLetterQueue queue = new DeadLetterQueue(kafka.access(brokers), kafka.topics());
    switch (action) {
      case LIST -> list(queue);
      case DISMISS -> System.err.println("Dismissed " + queue.dismiss() + ".");
      case REPLAY -> {
        DeadLetterQueue.Replayed replayed = queue.replay();
        System.err.printf(
            "Replayed %d. Passed over %d that held no record of these topics.%n",
            replayed.sent(), replayed.skipped());
      }
    }
    return 0;
  }

  private static void list(DeadLetterQueue queue) throws IOException {
    try (OutputStream out = new BufferedOutputStream(Outlet.standardOutput())) {
      out.write("time\tstage\tsource\tbytes\treason\n".getBytes(UTF_8));
      queue.list(letter -> out.write(row(letter).getBytes(UTF_8)));
    }
  }

  private static String row(ConsumerRecord<byte[], byte[]> letter) {
    return Stream.of(
            Instant.ofEpochMilli(letter.timestamp()).toString(),
            DeadLetters.header(letter, DeadLetters.STAGE),
            DeadLetters.header(letter, DeadLetters.SOURCE),
            String.valueOf(Math.max(0, letter.serializedValueSize())),
            DeadLetters.header(letter, DeadLetters.REASON))
        .map(cell -> cell.replaceAll("\\p{C}", " "))
        .collect(joining("\t", "", "\n"));
  }
}
