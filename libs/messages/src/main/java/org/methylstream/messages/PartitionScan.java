package org.methylstream.messages;

import java.time.Duration;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.TopicPartition;
import org.jspecify.annotations.Nullable;
import org.methylstream.sequence.read.Lookahead;

/** The records of a consumer's partitions, from its position to where they ended when asked. */
public final class PartitionScan extends Lookahead<ConsumerRecord<byte[], byte[]>> {
  private static final Duration POLL = Duration.ofMillis(200);
  private static final Duration PATIENCE = Duration.ofSeconds(30);

  private final KafkaConsumer<byte[], byte[]> consumer;
  private final Map<TopicPartition, Long> ends;
  private Iterator<ConsumerRecord<byte[], byte[]>> polled = Collections.emptyIterator();

  public PartitionScan(KafkaConsumer<byte[], byte[]> consumer) {
    this.consumer = consumer;
    ends = consumer.endOffsets(consumer.assignment(), PATIENCE);
  }

  /** Scans one partition from an offset, or from its start if that has been deleted. */
  public static PartitionScan from(
      KafkaConsumer<byte[], byte[]> consumer, TopicPartition partition, long offset) {
    consumer.assign(List.of(partition));
    consumer.seek(partition, offset);
    return new PartitionScan(consumer);
  }

  /**
   * For a scan of one partition: the record at a later offset, if it is still there. What lies
   * between is not fetched. Not to be mixed with {@link #hasNext}.
   */
  public Optional<ConsumerRecord<byte[], byte[]>> skipTo(long offset) {
    ConsumerRecord<byte[], byte[]> record;
    do {
      TopicPartition partition = ends.keySet().iterator().next();
      if (!polled.hasNext() && consumer.position(partition, PATIENCE) < offset) {
        consumer.seek(partition, offset);
      }
      record = make();
    } while (record != null && record.offset() < offset);
    return Optional.ofNullable(record).filter(found -> found.offset() == offset);
  }

  @Override
  protected @Nullable ConsumerRecord<byte[], byte[]> make() {
    long deadline = System.nanoTime() + PATIENCE.toNanos();
    while (true) {
      while (polled.hasNext()) {
        ConsumerRecord<byte[], byte[]> record = polled.next();
        if (record.offset()
            < ends.getOrDefault(new TopicPartition(record.topic(), record.partition()), 0L)) {
          return record;
        }
      }
      if (ends.entrySet().stream()
          .allMatch(end -> consumer.position(end.getKey(), PATIENCE) >= end.getValue())) {
        return null;
      }
      if (System.nanoTime() - deadline > 0) {
        throw new KafkaException("the broker stopped answering");
      }
      polled = consumer.poll(POLL).iterator();
    }
  }
}
