package org.methylstream.service;

import static java.util.concurrent.TimeUnit.SECONDS;

import io.quarkus.runtime.ShutdownEvent;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeoutException;
import org.jboss.logging.Logger;

/** Opens a service's intakes, and drains them when it shuts down. */
@Singleton
public final class Intakes {
  private static final Logger LOG = Logger.getLogger(Intakes.class);

  /** Within the 30 seconds that Kubernetes and systemd allow by default. */
  private static final Duration LONGEST_DRAIN = Duration.ofSeconds(15);

  private final Outbox outbox;
  private final Undertaker undertaker;
  private final Backlog backlog;
  private final List<Intake> opened = new CopyOnWriteArrayList<>();

  Intakes(Outbox outbox, Undertaker undertaker, Backlog backlog) {
    this.outbox = outbox;
    this.undertaker = undertaker;
    this.backlog = backlog;
  }

  public Intake open(String stage, String topic, Handler handler) {
    Intake intake = new Intake(stage, topic, handler, outbox, undertaker);
    opened.add(intake);
    backlog.watch(stage, topic);
    undertaker.expect(stage);
    return intake;
  }

  void drain(@Observes ShutdownEvent event) throws InterruptedException {
    try {
      CompletableFuture.allOf(
              opened.stream().map(Intake::close).toArray(CompletableFuture<?>[]::new))
          .get(LONGEST_DRAIN.toSeconds(), SECONDS);
    } catch (ExecutionException | TimeoutException e) {
      LOG.warn("Stopping with work unfinished; the next consumer will do it again");
    }
  }
}
