package org.methylstream.messages;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.List;
import java.util.Set;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.header.Header;

/**
 * A record that could not be processed: its key, value and headers, and more headers to say why.
 */
public final class DeadLetters {
  private static final String PREFIX = "methylstream.";
  public static final String STAGE = PREFIX + "stage";
  public static final String REASON = PREFIX + "reason";

  /** The record's topic, partition and offset. */
  public static final String SOURCE = PREFIX + "source";

  /** Set where the dead-letter topic refused the record for its size. It is still at its source. */
  public static final String OMITTED = PREFIX + "omitted";

  private static final Set<String> ADDED = Set.of(STAGE, REASON, SOURCE, OMITTED);

  private DeadLetters() {}

  public static ProducerRecord<byte[], byte[]> of(
      Topics topics, ConsumerRecord<byte[], byte[]> record, String stage, String reason) {
    ProducerRecord<byte[], byte[]> letter =
        new ProducerRecord<>(topics.deadLetters(), record.key(), record.value());
    record.headers().forEach(letter.headers()::add);
    letter
        .headers()
        .add(STAGE, stage.getBytes(UTF_8))
        .add(REASON, reason.getBytes(UTF_8))
        .add(SOURCE, Origins.source(record).getBytes(UTF_8));
    return letter;
  }

  /** The letter with nothing of the record in it but its place. */
  public static ProducerRecord<byte[], byte[]> withoutContent(
      ProducerRecord<byte[], byte[]> letter) {
    ProducerRecord<byte[], byte[]> stub = new ProducerRecord<>(letter.topic(), new byte[0]);
    for (String name : List.of(STAGE, REASON, SOURCE)) {
      stub.headers().add(letter.headers().lastHeader(name));
    }
    stub.headers().add(OMITTED, "true".getBytes(UTF_8));
    return stub;
  }

  /** One of the headers above; empty if the letter lacks it. */
  public static String header(ConsumerRecord<byte[], byte[]> letter, String name) {
    Header header = letter.headers().lastHeader(name);
    return header == null || header.value() == null ? "" : new String(header.value(), UTF_8);
  }

  /** The topic that the letter's record came from. */
  public static String topic(ConsumerRecord<byte[], byte[]> letter) {
    return header(letter, SOURCE).split("/", 2)[0];
  }

  /** The record as it was, for the topic that it came from. */
  public static ProducerRecord<byte[], byte[]> original(ConsumerRecord<byte[], byte[]> letter) {
    ProducerRecord<byte[], byte[]> record =
        new ProducerRecord<>(topic(letter), letter.key(), letter.value());
    for (Header header : letter.headers()) {
      if (!ADDED.contains(header.key())) {
        record.headers().add(header);
      }
    }
    return record;
  }
}
