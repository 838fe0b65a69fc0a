package org.methylstream.service;

import io.smallrye.config.ConfigMapping;
import io.smallrye.config.WithDefault;
import java.time.Duration;
import java.util.Optional;

/** The installation's topics. */
@ConfigMapping(prefix = "methylstream.topics")
public interface TopicSettings {
  String prefix();

  /** Whether the services create missing topics and delete work that is done. */
  @WithDefault("true")
  boolean manage();

  @WithDefault("12")
  int partitions();

  /** By default three, or as many as there are brokers. */
  Optional<Short> replication();

  /** Of the public topics, of jobs, and of work that waits. */
  @WithDefault("7d")
  Duration retention();
}
