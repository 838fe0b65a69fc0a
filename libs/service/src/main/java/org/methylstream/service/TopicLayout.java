package org.methylstream.service;

import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.kafka.clients.admin.NewTopic;
import org.apache.kafka.common.config.TopicConfig;
import org.methylstream.messages.KafkaAccess;
import org.methylstream.messages.Topics;

/** The topics as the services create them. */
final class TopicLayout {
  /** Nobody waits this long for a reply. */
  private static final Duration WHILE_A_CLIENT_WAITS = Duration.ofMinutes(15);

  /** Only closed segments are deleted, so Kafka's 1 GiB would keep much that is done with. */
  private static final int SEGMENT_BYTES = 64 << 20;

  private TopicLayout() {}

  static List<NewTopic> of(Topics topics, TopicSettings settings, int brokers) {
    short copies = settings.replication().orElse((short) Math.min(3, brokers));
    int partitions = settings.partitions();
    Duration retention = settings.retention();
    List<NewTopic> all = new ArrayList<>();
    for (String name : List.of(topics.sequences(), topics.predictions(), topics.jobResults())) {
      all.add(topic(name, partitions, copies, retention));
    }
    all.add(topic(topics.jobs(), 1, copies, retention));
    all.add(topic(topics.replies(), partitions, copies, WHILE_A_CLIENT_WAITS));
    topics.work().forEach(name -> all.add(topic(name, partitions, copies, retention)));
    NewTopic deadLetters = topic(topics.deadLetters(), 1, copies, retention.multipliedBy(4));
    deadLetters
        .configs()
        .put(TopicConfig.MAX_MESSAGE_BYTES_CONFIG, String.valueOf(KafkaAccess.LARGEST_DEAD_LETTER));
    all.add(deadLetters);
    return all;
  }

  private static NewTopic topic(String name, int partitions, short copies, Duration retention) {
    Map<String, String> settings = new HashMap<>();
    settings.put(TopicConfig.CLEANUP_POLICY_CONFIG, TopicConfig.CLEANUP_POLICY_DELETE);
    settings.put(TopicConfig.RETENTION_MS_CONFIG, String.valueOf(retention.toMillis()));
    settings.put(TopicConfig.SEGMENT_BYTES_CONFIG, String.valueOf(SEGMENT_BYTES));
    settings.put(TopicConfig.MIN_IN_SYNC_REPLICAS_CONFIG, String.valueOf(copies / 2 + 1));
    // Retention and the wait for a model count from arrival, whatever a producer's clock says.
    settings.put(TopicConfig.MESSAGE_TIMESTAMP_TYPE_CONFIG, "LogAppendTime");
    return new NewTopic(name, partitions, copies).configs(settings);
  }
}
