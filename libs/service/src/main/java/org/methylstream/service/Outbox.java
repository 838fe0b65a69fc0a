package org.methylstream.service;

import static java.util.concurrent.TimeUnit.SECONDS;

import jakarta.enterprise.context.ApplicationScoped;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.InvalidRecordException;
import org.apache.kafka.common.errors.RecordBatchTooLargeException;
import org.apache.kafka.common.errors.RecordTooLargeException;
import org.eclipse.microprofile.reactive.messaging.Channel;
import org.eclipse.microprofile.reactive.messaging.Emitter;
import org.eclipse.microprofile.reactive.messaging.OnOverflow;
import org.jboss.logging.Logger;
import org.jspecify.annotations.Nullable;

/**
 * The service's one outgoing channel. Each record names its own topic. It is made at its first use,
 * since the gateway's routes are set up before the channels.
 */
@ApplicationScoped
public class Outbox {
  private static final Logger LOG = Logger.getLogger(Outbox.class);
  private static final Executor A_SECOND_LATER = CompletableFuture.delayedExecutor(1, SECONDS);

  private final Emitter<ProducerRecord<byte[], byte[]>> emitter;

  /** The callers bound what they have in flight. */
  Outbox(
      @Channel("outbox") @OnOverflow(OnOverflow.Strategy.UNBOUNDED_BUFFER)
          Emitter<ProducerRecord<byte[], byte[]>> emitter) {
    this.emitter = emitter;
  }

  /** Completes when every in-sync replica has the record, or Kafka's client gives up. */
  public CompletableFuture<Void> send(ProducerRecord<byte[], byte[]> record) {
    return emitter.send(record).toCompletableFuture();
  }

  /** Tries for as long as it takes, and fails only if Kafka {@linkplain #isRefusal refuses}. */
  CompletableFuture<Void> insist(ProducerRecord<byte[], byte[]> record) {
    return send(record)
        .exceptionallyCompose(
            failure -> {
              if (isRefusal(failure)) {
                return CompletableFuture.failedFuture(failure);
              }
              LOG.warnf("Trying %s again: %s", record.topic(), failure);
              return CompletableFuture.supplyAsync(() -> record, A_SECOND_LATER)
                  .thenCompose(this::insist);
            });
  }

  /** Whether the fault lies in the record itself, so that no later attempt can do better. */
  private static boolean isRefusal(@Nullable Throwable failure) {
    return switch (failure) {
      case RecordTooLargeException _, RecordBatchTooLargeException _, InvalidRecordException _ ->
          true;
      case null -> false;
      default -> isRefusal(failure.getCause());
    };
  }
}
