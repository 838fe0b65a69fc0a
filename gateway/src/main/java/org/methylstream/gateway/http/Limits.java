package org.methylstream.gateway.http;

import io.quarkus.runtime.configuration.MemorySize;
import io.smallrye.config.ConfigMapping;
import io.smallrye.config.WithDefault;
import java.time.Duration;

/** What one gateway replica takes. docs/operations.md explains each. */
@ConfigMapping(prefix = "methylstream.limits")
public interface Limits {
  /** One body, as sent. */
  @WithDefault("2G")
  MemorySize body();

  /** One body, once gzip is undone. */
  @WithDefault("8G")
  MemorySize unpacked();

  /** All bodies that wait on disk. */
  @WithDefault("4G")
  MemorySize spool();

  @WithDefault("256")
  int requests();

  /** How long a chunk may take through the three stages. */
  @WithDefault("2m")
  Duration patience();
}
