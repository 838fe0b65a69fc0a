package org.methylstream.gateway.scan;

import jakarta.annotation.PreDestroy;
import jakarta.inject.Singleton;
import java.util.concurrent.Semaphore;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.methylstream.gateway.http.Limits;
import org.methylstream.messages.KafkaAccess;
import org.methylstream.messages.Topics;
import org.methylstream.messages.exchange.Pipeline;
import org.methylstream.messages.exchange.PipelineException;
import org.methylstream.messages.exchange.Plan;
import org.methylstream.messages.exchange.Relay;
import org.methylstream.messages.exchange.Switchboard;
import org.methylstream.messages.exchange.Window;
import org.methylstream.service.Cluster;
import org.methylstream.service.Outbox;

/** This replica's line to the three stages, opened as soon as Kafka allows. */
@Singleton
public final class Stages {
  /** The chunks in flight that all requests share, beyond the one that each may always have. */
  private static final int SHARED_PLACES = 4 * Window.WIDEST;

  private final Cluster cluster;
  private final Supplier<Switchboard> opener;
  private final Semaphore places = new Semaphore(SHARED_PLACES);
  private @Nullable Switchboard switchboard;

  Stages(Cluster cluster, KafkaAccess kafka, Topics topics, Outbox outbox, Limits limits) {
    this.cluster = cluster;
    opener = () -> new Switchboard(kafka, topics, outbox::send, limits.patience());
  }

  /** Refuses at once what would only wait for a broker. */
  public void requireKafka() {
    cluster
        .fault()
        .ifPresent(
            fault -> {
              throw new PipelineException(fault);
            });
  }

  Pipeline pipeline() {
    requireKafka();
    synchronized (this) {
      if (switchboard == null) {
        switchboard = opener.get();
      }
      return switchboard;
    }
  }

  Relay relay(Plan plan) {
    return new Relay(pipeline(), plan, new Window(places));
  }

  @PreDestroy
  synchronized void close() {
    if (switchboard != null) {
      switchboard.close();
    }
  }
}
