package org.methylstream.messages;

import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Supplier;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.PartitionInfo;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.serialization.ByteArrayDeserializer;
import org.apache.kafka.common.serialization.ByteArraySerializer;
import org.methylstream.sequence.InputException;

/**
 * Opens plain Kafka clients on one cluster.
 *
 * @param settings Kafka's own client settings: the brokers, and any for SASL and TLS
 */
public record KafkaAccess(Map<String, Object> settings) {
  /** A dead letter is larger than its record, which may already be as large as a topic takes. */
  public static final int LARGEST_DEAD_LETTER = 4 << 20;

  /** How long a cluster may take to answer a first question. */
  public static final Duration FIRST_CONTACT = Duration.ofSeconds(10);

  private static final int ADMIN_MILLIS = 5000;

  /**
   * @throws KafkaException if the broker does not answer, or lacks the topic
   */
  public static List<TopicPartition> partitions(KafkaConsumer<?, ?> consumer, String topic) {
    List<PartitionInfo> found = consumer.partitionsFor(topic, FIRST_CONTACT);
    if (found.isEmpty()) {
      throw new KafkaException(
          "it has no topic " + topic + "; start the services, or check the topic prefix");
    }
    return found.stream().map(info -> new TopicPartition(topic, info.partition())).toList();
  }

  public static TopicPartition anyPartition(KafkaConsumer<?, ?> consumer, String topic) {
    List<TopicPartition> partitions = partitions(consumer, topic);
    return partitions.get(ThreadLocalRandom.current().nextInt(partitions.size()));
  }

  /** A consumer for partitions that it is assigned, which commits nothing. */
  public KafkaConsumer<byte[], byte[]> reader() {
    return reader(Map.of());
  }

  public KafkaConsumer<byte[], byte[]> reader(Map<String, Object> more) {
    Map<String, Object> all =
        with(
            Map.of(
                "enable.auto.commit",
                false,
                "allow.auto.create.topics",
                false,
                "auto.offset.reset",
                "earliest",
                "fetch.max.bytes",
                4 << 20,
                "max.poll.records",
                500,
                "receive.buffer.bytes",
                -1));
    all.putAll(more);
    return new KafkaConsumer<>(all, new ByteArrayDeserializer(), new ByteArrayDeserializer());
  }

  public KafkaProducer<byte[], byte[]> producer() {
    return new KafkaProducer<>(
        with(Map.of("acks", "all", "linger.ms", 0, "max.request.size", LARGEST_DEAD_LETTER)),
        new ByteArraySerializer(),
        new ByteArraySerializer());
  }

  public Admin admin() {
    return Admin.create(
        with(Map.of("request.timeout.ms", ADMIN_MILLIS, "default.api.timeout.ms", ADMIN_MILLIS)));
  }

  /**
   * @throws InputException if no broker answers to these settings
   */
  public void requireAnswer() {
    explaining(
        () -> {
          try (KafkaConsumer<byte[], byte[]> reader = reader()) {
            return reader.listTopics(FIRST_CONTACT);
          }
        });
  }

  /** Does something with the cluster, and turns Kafka's failures into errors for a user. */
  public <T> T explaining(Supplier<T> action) {
    try {
      return action.get();
    } catch (KafkaException e) {
      Throwable cause = e;
      while (cause.getCause() != null) {
        cause = cause.getCause();
      }
      String reason =
          cause instanceof org.apache.kafka.common.errors.TimeoutException
              ? "no broker answered in time; check the address, and whether it needs SASL or TLS"
              : cause.getMessage();
      throw new InputException("cannot use Kafka at " + this + ": " + reason, e);
    }
  }

  /** The settings may hold passwords. */
  @Override
  public String toString() {
    return String.valueOf(settings.get("bootstrap.servers"));
  }

  private Map<String, Object> with(Map<String, Object> fixed) {
    Map<String, Object> all = new HashMap<>(settings);
    all.remove("group.id");
    all.put("enable.metrics.push", false);
    all.putAll(fixed);
    return all;
  }
}
