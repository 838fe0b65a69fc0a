package org.methylstream.service;

import static java.util.stream.Collectors.toMap;

import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import org.apache.kafka.clients.admin.ListConsumerGroupOffsetsSpec;
import org.apache.kafka.clients.admin.OffsetSpec;
import org.apache.kafka.clients.admin.RecordsToDelete;
import org.apache.kafka.clients.consumer.OffsetAndMetadata;
import org.apache.kafka.common.TopicPartition;
import org.methylstream.messages.Topics;

/**
 * Measures how far a stage is behind on each of its topics, and deletes the work that it has done.
 * A topic's consumer group has the topic's name. The figures come from the brokers, so they hold
 * for a consumer that is stuck, and every replica reports the same.
 */
@Singleton
final class Backlog {
  private final Cluster cluster;
  private final MeterRegistry meters;
  private final List<String> purged;
  private final Map<String, AtomicLong> lags = new ConcurrentHashMap<>();

  Backlog(
      Cluster cluster,
      MeterRegistry meters,
      Topics topics,
      TopicSettings settings,
      Clockwork clockwork) {
    this.cluster = cluster;
    this.meters = meters;
    purged = settings.manage() ? topics.work() : List.of();
    clockwork.every(Duration.ofSeconds(5), this::measure);
  }

  void watch(String stage, String topic) {
    AtomicLong lag = new AtomicLong();
    lags.put(topic, lag);
    Gauge.builder("methylstream.lag", lag::get)
        .baseUnit("records")
        .tags("stage", stage, "topic", topic)
        .register(meters);
  }

  private void measure() {
    if (cluster.fault().isPresent()) {
      return;
    }
    Map<TopicPartition, Long> starts = offsets(OffsetSpec.earliest());
    Map<TopicPartition, Long> ends = offsets(OffsetSpec.latest());
    Map<String, ListConsumerGroupOffsetsSpec> groups =
        lags.keySet().stream()
            .collect(toMap(group -> group, _ -> new ListConsumerGroupOffsetsSpec()));
    Map<String, Map<TopicPartition, OffsetAndMetadata>> committed =
        Cluster.join(cluster.admin().listConsumerGroupOffsets(groups).all());
    Map<String, Long> behind = new HashMap<>();
    Map<TopicPartition, RecordsToDelete> done = new HashMap<>();
    starts.forEach(
        (partition, start) -> {
          OffsetAndMetadata commit =
              committed.getOrDefault(partition.topic(), Map.of()).get(partition);
          long next = commit == null ? start : Math.max(start, commit.offset());
          behind.merge(
              partition.topic(), Math.max(0, ends.getOrDefault(partition, next) - next), Long::sum);
          if (next > start && purged.contains(partition.topic())) {
            done.put(partition, RecordsToDelete.beforeOffset(next));
          }
        });
    lags.forEach((topic, lag) -> lag.set(behind.getOrDefault(topic, 0L)));
    Cluster.join(cluster.admin().deleteRecords(done).all());
  }

  private Map<TopicPartition, Long> offsets(OffsetSpec which) {
    Map<TopicPartition, OffsetSpec> asked = new HashMap<>();
    for (String topic : lags.keySet()) {
      for (int partition = 0; partition < cluster.partitions(topic); partition++) {
        asked.put(new TopicPartition(topic, partition), which);
      }
    }
    return Cluster.join(cluster.admin().listOffsets(asked).all()).entrySet().stream()
        .collect(toMap(Map.Entry::getKey, entry -> entry.getValue().offset()));
  }
}
