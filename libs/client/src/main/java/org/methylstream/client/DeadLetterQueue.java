package org.methylstream.client;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.function.Function;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.clients.consumer.OffsetAndMetadata;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.RecordMetadata;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.errors.InterruptException;
import org.methylstream.messages.DeadLetters;
import org.methylstream.messages.KafkaAccess;
import org.methylstream.messages.PartitionScan;
import org.methylstream.messages.Topics;
import org.methylstream.sequence.Scanner;

/**
 * The dead letters that have not been dealt with. Kafka cannot delete single records, so a consumer
 * group named after the topic marks how far they have been replayed or dismissed.
 */
public record DeadLetterQueue(KafkaAccess kafka, Topics topics) {

  /** What became of the letters of a replay. */
  public record Replayed(long sent, long skipped) {}

  /** Gives each letter to the sink, oldest first. */
  public void list(Scanner.Sink<ConsumerRecord<byte[], byte[]>> sink) {
    withPending(
        reader -> {
          try {
            for (PartitionScan scan = new PartitionScan(reader); scan.hasNext(); ) {
              sink.accept(scan.next());
            }
          } catch (IOException e) {
            throw new UncheckedIOException(e);
          }
          return reader;
        });
  }

  /** Sends each letter's record back to its topic. One that fails again becomes a new letter. */
  public Replayed replay() {
    Set<String> ours = new HashSet<>(topics.work());
    ours.addAll(List.of(topics.sequences(), topics.replies(), topics.jobs(), topics.jobResults()));
    try (KafkaProducer<byte[], byte[]> producer = kafka.explaining(kafka::producer)) {
      AtomicLong sent = new AtomicLong();
      long all =
          settle(
              letter -> {
                if (ours.contains(DeadLetters.topic(letter))
                    && DeadLetters.header(letter, DeadLetters.OMITTED).isEmpty()) {
                  acknowledged(producer.send(DeadLetters.original(letter)));
                  sent.incrementAndGet();
                }
              });
      return new Replayed(sent.get(), all - sent.get());
    }
  }

  /** Marks the letters as dealt with, and counts them. They stay on their topic. */
  public long dismiss() {
    return settle(_ -> {});
  }

  private long settle(Consumer<ConsumerRecord<byte[], byte[]>> action) {
    return withPending(
        reader -> {
          Map<TopicPartition, OffsetAndMetadata> done = new HashMap<>();
          long count = 0;
          try {
            for (PartitionScan scan = new PartitionScan(reader); scan.hasNext(); count++) {
              ConsumerRecord<byte[], byte[]> letter = scan.next();
              action.accept(letter);
              done.put(
                  new TopicPartition(letter.topic(), letter.partition()),
                  new OffsetAndMetadata(letter.offset() + 1));
            }
          } finally {
            reader.commitSync(done);
          }
          return count;
        });
  }

  private <T> T withPending(Function<KafkaConsumer<byte[], byte[]>, T> use) {
    return kafka.explaining(
        () -> {
          try (KafkaConsumer<byte[], byte[]> reader =
              kafka.reader(Map.of("group.id", topics.deadLetters(), "fetch.max.wait.ms", 50))) {
            reader.assign(KafkaAccess.partitions(reader, topics.deadLetters()));
            return use.apply(reader);
          }
        });
  }

  private static void acknowledged(Future<RecordMetadata> sent) {
    try {
      sent.get();
    } catch (ExecutionException e) {
      throw new KafkaException("a letter could not be replayed", e.getCause());
    } catch (InterruptedException e) {
      throw new InterruptException(e);
    }
  }
}
