package org.methylstream.standalone;

import io.quarkus.runtime.StartupEvent;
import jakarta.annotation.PreDestroy;
import jakarta.annotation.Priority;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import org.eclipse.microprofile.config.inject.ConfigProperty;
import org.jspecify.annotations.Nullable;
import org.methylstream.broker.EmbeddedBroker;

/** Starts the broker before the services, and stops it after them. */
@Singleton
final class LocalBroker {
  private static final int FIRST = 1;

  private @Nullable EmbeddedBroker broker;

  void start(
      @Observes @Priority(FIRST) StartupEvent event,
      @ConfigProperty(name = "methylstream.broker.folder") Optional<Path> folder,
      @ConfigProperty(name = "methylstream.broker.port", defaultValue = "9092") int port)
      throws Exception {
    if (folder.isPresent()) {
      broker = new EmbeddedBroker(folder.get(), port, Map.of());
    }
  }

  @PreDestroy
  void stop() {
    if (broker != null) {
      broker.close();
    }
  }
}
