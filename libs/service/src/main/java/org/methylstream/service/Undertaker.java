package org.methylstream.service;

import static java.util.Objects.requireNonNullElse;

import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import jakarta.inject.Singleton;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.jboss.logging.Logger;
import org.methylstream.messages.DeadLetters;
import org.methylstream.messages.Origins;
import org.methylstream.messages.Outcomes;
import org.methylstream.messages.Topics;
import org.methylstream.messages.wire.Ticket;
import org.methylstream.sequence.InputException;

/** Sends a record that cannot be processed to the dead letters, and tells whoever waits for it. */
@Singleton
final class Undertaker {
  private static final Logger LOG = Logger.getLogger(Undertaker.class);
  private static final int LONGEST_REASON = 1000;

  private final Topics topics;
  private final Outcomes outcomes;
  private final Outbox outbox;
  private final MeterRegistry meters;

  Undertaker(Topics topics, Outbox outbox, MeterRegistry meters) {
    this.topics = topics;
    this.outcomes = new Outcomes(topics);
    this.outbox = outbox;
    this.meters = meters;
  }

  /** A counter that starts at its first event would hide that event from a rate. */
  void expect(String stage) {
    count(stage).increment(0);
  }

  CompletableFuture<Void> bury(
      String stage,
      ConsumerRecord<byte[], byte[]> record,
      Optional<Ticket> asker,
      Throwable failure) {
    Throwable cause =
        failure instanceof CompletionException
            ? requireNonNullElse(failure.getCause(), failure)
            : failure;
    String reason = reason(cause);
    // The reason may quote the input, so it goes to the letter and never to the log.
    LOG.warnf(
        "%s: %s goes to %s (%s)",
        stage, Origins.source(record), topics.deadLetters(), cause.getClass().getSimpleName());
    ProducerRecord<byte[], byte[]> letter = DeadLetters.of(topics, record, stage, reason);
    return outbox
        .insist(letter)
        .exceptionallyCompose(_ -> outbox.insist(DeadLetters.withoutContent(letter)))
        .thenRun(() -> count(stage).increment())
        .thenCompose(
            _ ->
                asker
                    .map(ticket -> tell(ticket, stage, reason))
                    .orElse(CompletableFuture.completedFuture(null)));
  }

  private CompletableFuture<Void> tell(Ticket ticket, String stage, String reason) {
    return outbox
        .insist(outcomes.failure(ticket, stage, reason))
        .exceptionally(
            refusal -> {
              LOG.warnf(
                  "request %s cannot be told of its failure: %s", ticket.getRequest(), refusal);
              return null;
            });
  }

  private static String reason(Throwable cause) {
    String reason =
        cause instanceof InputException ? String.valueOf(cause.getMessage()) : cause.toString();
    return reason.substring(0, Math.min(reason.length(), LONGEST_REASON));
  }

  private Counter count(String stage) {
    return meters.counter("methylstream.dead.letters", "stage", stage);
  }
}
