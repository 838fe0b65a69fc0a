package org.methylstream.service;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.toMap;

import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.quarkus.runtime.StartupEvent;
import jakarta.annotation.PreDestroy;
import jakarta.annotation.Priority;
import jakarta.enterprise.event.Observes;
import jakarta.enterprise.inject.Default;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletionException;
import java.util.concurrent.locks.LockSupport;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.NewTopic;
import org.apache.kafka.clients.admin.TopicDescription;
import org.apache.kafka.common.KafkaFuture;
import org.apache.kafka.common.errors.TopicExistsException;
import org.apache.kafka.common.errors.UnknownTopicOrPartitionException;
import org.eclipse.microprofile.health.HealthCheck;
import org.eclipse.microprofile.health.HealthCheckResponse;
import org.eclipse.microprofile.health.HealthCheckResponseBuilder;
import org.eclipse.microprofile.health.Readiness;
import org.jboss.logging.Logger;
import org.jspecify.annotations.Nullable;
import org.methylstream.messages.KafkaAccess;
import org.methylstream.messages.Topics;

/** Watches the brokers and the topics, and creates the topics that are missing. */
@Singleton
@Default
@Readiness
public final class Cluster implements HealthCheck {
  private static final Logger LOG = Logger.getLogger(Cluster.class);

  /** Ahead of the channels, which would otherwise ask for topics that are not there yet. */
  private static final int BEFORE_CHANNELS = 100;

  private static final Duration PAUSE = Duration.ofSeconds(2);

  private final Topics topics;
  private final TopicSettings settings;
  private final KafkaAccess kafka;
  private final Clockwork clockwork;
  private final List<String> names;
  private volatile @Nullable Admin admin;
  private volatile Map<String, Integer> partitions = Map.of();
  private volatile Optional<String> fault = Optional.of("the service is starting");

  Cluster(
      Topics topics,
      TopicSettings settings,
      KafkaAccess kafka,
      Clockwork clockwork,
      MeterRegistry meters) {
    this.topics = topics;
    this.settings = settings;
    this.kafka = kafka;
    this.clockwork = clockwork;
    Gauge.builder("methylstream.kafka.ready", () -> fault.isEmpty() ? 1 : 0).register(meters);
    names = TopicLayout.of(topics, this.settings, 1).stream().map(NewTopic::name).toList();
  }

  /** Why Kafka cannot be used now, if it cannot. */
  public Optional<String> fault() {
    return fault;
  }

  /** How many partitions a topic had at the last look; 0 before the first. */
  int partitions(String topic) {
    return partitions.getOrDefault(topic, 0);
  }

  @Override
  public HealthCheckResponse call() {
    Optional<String> seen = fault;
    HealthCheckResponseBuilder health = HealthCheckResponse.named("kafka").status(seen.isEmpty());
    seen.ifPresent(reason -> health.withData("reason", reason));
    return health.build();
  }

  Admin admin() {
    return requireNonNull(admin);
  }

  void start(@Observes @Priority(BEFORE_CHANNELS) StartupEvent event) {
    admin = kafka.admin();
    look();
    clockwork.every(PAUSE, this::look);
  }

  @PreDestroy
  void stop() {
    if (admin != null) {
      admin.close(Duration.ZERO);
    }
  }

  /** Returns after a look that succeeded, however long the brokers are away. */
  void awaitFreshLook() {
    for (look(); fault.isPresent(); look()) {
      LockSupport.parkNanos(PAUSE.toNanos());
    }
  }

  private synchronized void look() {
    Optional<String> found = Optional.empty();
    try {
      partitions = describe();
    } catch (CompletionException e) {
      Throwable cause = requireNonNullElse(e.getCause(), e);
      found =
          Optional.of(
              cause instanceof UnknownTopicOrPartitionException
                  ? "a topic is missing; docs/operations.md lists those that "
                      + topics.prefix()
                      + " needs"
                  : "Kafka cannot be used: " + cause.getClass().getSimpleName());
      if (!found.equals(fault)) {
        LOG.warnf("Not ready: %s (%s: %s)", found.get(), kafka, cause.getMessage());
      }
    }
    fault = found;
  }

  static <T> T join(KafkaFuture<T> future) {
    return future.toCompletionStage().toCompletableFuture().join();
  }

  private Map<String, Integer> describe() {
    if (settings.manage() && fault.isPresent()) {
      createMissing();
    }
    return join(admin().describeTopics(names).allTopicNames()).values().stream()
        .collect(toMap(TopicDescription::name, topic -> topic.partitions().size()));
  }

  private void createMissing() {
    Set<String> present = join(admin().listTopics().names());
    int brokers = join(admin().describeCluster().nodes()).size();
    List<NewTopic> missing =
        TopicLayout.of(topics, settings, brokers).stream()
            .filter(topic -> !present.contains(topic.name()))
            .toList();
    for (KafkaFuture<Void> created : admin().createTopics(missing).values().values()) {
      try {
        join(created);
      } catch (CompletionException e) {
        if (!(e.getCause() instanceof TopicExistsException)) {
          throw e;
        }
      }
    }
  }
}
