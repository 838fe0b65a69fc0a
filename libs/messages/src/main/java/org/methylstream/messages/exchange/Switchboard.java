package org.methylstream.messages.exchange;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Function;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.errors.WakeupException;
import org.methylstream.messages.ChunkSizes;
import org.methylstream.messages.KafkaAccess;
import org.methylstream.messages.Lane;
import org.methylstream.messages.ReplyFormat;
import org.methylstream.messages.Topics;
import org.methylstream.messages.wire.Reply;
import org.methylstream.messages.wire.ReplyAddress;
import org.methylstream.messages.wire.Ticket;
import org.methylstream.messages.wire.Work;

/**
 * The pipeline over Kafka. It reads one partition of {@code replies} by assignment, with no group,
 * and gives each reply to whoever waits for it. Repeats, and the replies to others who share the
 * partition, find nobody waiting and are dropped.
 */
public final class Switchboard implements Pipeline, AutoCloseable {
  private static final Duration POLL = Duration.ofSeconds(5);
  private static final Duration BACK_OFF = Duration.ofMillis(200);

  private final Topics topics;
  private final Function<ProducerRecord<byte[], byte[]>, CompletionStage<?>> sender;
  private final Duration patience;
  private final Map<Key, CompletableFuture<Reply>> waiting = new ConcurrentHashMap<>();
  private final KafkaConsumer<byte[], byte[]> consumer;
  private final ReplyAddress address;
  private final Thread reader;

  private record Key(String request, long chunk, int slot) {}

  /**
   * Returns once no reply to a later question can be missed.
   *
   * @param patience how long a chunk may take
   * @throws KafkaException if the broker does not answer, or lacks the topic
   */
  public Switchboard(
      KafkaAccess kafka,
      Topics topics,
      Function<ProducerRecord<byte[], byte[]>, CompletionStage<?>> sender,
      Duration patience) {
    this.topics = topics;
    this.sender = sender;
    this.patience = patience;
    consumer = kafka.reader();
    try {
      TopicPartition partition = KafkaAccess.anyPartition(consumer, topics.replies());
      consumer.assign(List.of(partition));
      consumer.seekToEnd(List.of(partition));
      consumer.position(partition, KafkaAccess.FIRST_CONTACT);
      address = ReplyAddress.newBuilder().setPartition(partition.partition()).build();
    } catch (KafkaException e) {
      consumer.close();
      throw e;
    }
    reader = Thread.ofPlatform().daemon().name("replies").start(this::read);
  }

  @Override
  public CompletableFuture<Reply> ask(Work work) {
    Ticket ticket = work.getTicket();
    Key key = new Key(ticket.getRequest(), ticket.getChunk(), ticket.getSlot());
    CompletableFuture<Reply> reply = new CompletableFuture<>();
    waiting.put(key, reply);
    var _ =
        reply
            .orTimeout(patience.toMillis(), MILLISECONDS)
            .whenComplete((_, _) -> waiting.remove(key));
    boolean quick =
        ticket.getChunk() == 0
            && ChunkSizes.shareOfQuick(ticket.getModel(), work.getBases().size()) <= 1;
    var _ =
        sender
            .apply(topics.record(Plan.addressed(work, address), quick ? Lane.QUICK : Lane.STREAM))
            .whenComplete(
                (_, failure) -> {
                  if (failure != null) {
                    reply.completeExceptionally(
                        new PipelineException(
                            "Kafka did not take a chunk: " + failure.getMessage(), failure));
                  }
                });
    return reply;
  }

  @Override
  public void close() {
    consumer.wakeup();
    try {
      reader.join(POLL);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  private void read() {
    try (consumer) {
      while (true) {
        try {
          consumer.poll(POLL).forEach(this::deliver);
        } catch (WakeupException closed) {
          return;
        } catch (KafkaException e) {
          PipelineException failure =
              new PipelineException("cannot read replies: " + e.getMessage(), e);
          waiting.values().forEach(reply -> reply.completeExceptionally(failure));
          LockSupport.parkNanos(BACK_OFF.toNanos());
        }
      }
    }
  }

  private void deliver(ConsumerRecord<byte[], byte[]> record) {
    ReplyFormat.read(record.value())
        .ifPresent(
            reply -> {
              CompletableFuture<Reply> waiter =
                  waiting.get(new Key(reply.getRequest(), reply.getChunk(), reply.getSlot()));
              if (waiter != null) {
                waiter.complete(reply);
              }
            });
  }
}
