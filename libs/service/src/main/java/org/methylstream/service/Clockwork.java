package org.methylstream.service;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import io.quarkus.runtime.ShutdownEvent;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import org.jboss.logging.Logger;

/** Repeats the service's chores until it shuts down. */
@Singleton
final class Clockwork {
  private static final Logger LOG = Logger.getLogger(Clockwork.class);

  private final ScheduledExecutorService threads =
      Executors.newScheduledThreadPool(4, Thread.ofPlatform().daemon().name("chore-", 1).factory());

  /** A chore that fails is logged, and runs again all the same. */
  void every(Duration pause, Runnable chore) {
    Runnable guarded =
        () -> {
          try {
            chore.run();
          } catch (RuntimeException e) {
            if (!threads.isShutdown()) {
              LOG.warnf("A periodic task failed and will run again: %s", e);
            }
          }
        };
    var _ =
        threads.scheduleWithFixedDelay(guarded, pause.toMillis(), pause.toMillis(), MILLISECONDS);
  }

  void stop(@Observes ShutdownEvent event) {
    threads.shutdownNow();
  }
}
