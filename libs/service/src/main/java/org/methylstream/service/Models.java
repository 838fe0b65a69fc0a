package org.methylstream.service;

import static java.util.stream.Collectors.toSet;

import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.quarkus.runtime.Startup;
import jakarta.enterprise.inject.Default;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.time.Instant;
import java.util.Collection;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.eclipse.microprofile.health.HealthCheck;
import org.eclipse.microprofile.health.HealthCheckResponse;
import org.eclipse.microprofile.health.Readiness;
import org.methylstream.messages.ReplyFormat;
import org.methylstream.messages.Tickets;
import org.methylstream.messages.wire.ModelRef;
import org.methylstream.messages.wire.Reply;
import org.methylstream.messages.wire.Ticket;
import org.methylstream.model.Model;
import org.methylstream.sequence.Answer;
import org.methylstream.sequence.InputException;
import org.methylstream.sequence.Tally;

/**
 * The models that this replica serves. A name is only ever looked up among them, never made into a
 * path. A replaced or removed model stays at hand by its hash, for the work that is under way.
 */
@Singleton
@Default
@Readiness
@Startup
public final class Models implements HealthCheck {
  private static final int MOST_RETIRED = 8;
  private static final Duration RETRY = Duration.ofMillis(200);

  private final ModelFolders folders;
  private final ModelSettings settings;
  private final Instant started = Instant.now();
  private final Deque<Model> retired = new ConcurrentLinkedDeque<>();
  private volatile ModelFolders.Contents contents;

  Models(ModelSettings settings, Clockwork clockwork, MeterRegistry meters) {
    this.settings = settings;
    folders = new ModelFolders(this.settings.folders());
    contents = folders.scan();
    clockwork.every(Duration.ofSeconds(1), this::refresh);
    Gauge.builder("methylstream.models", () -> all().size()).register(meters);
    Gauge.builder("methylstream.models.refused", () -> contents.refusals().size()).register(meters);
  }

  /** In the order of their names. */
  public Collection<Model> all() {
    return contents.models().values();
  }

  public Optional<Model> named(String name) {
    return Optional.ofNullable(contents.models().get(name));
  }

  public Optional<Model> withHash(String hash) {
    return Stream.concat(all().stream(), retired.stream())
        .filter(model -> model.hash().equals(hash))
        .findFirst();
  }

  /** The error for a name that no model has. */
  public InputException unknown(String name) {
    return new InputException(
        "there is no model "
            + InputException.quote(name)
            + "; the models are "
            + String.join(", ", contents.models().keySet()));
  }

  /** The answer to a ticket that asks which model has a name. */
  public Reply answer(Ticket inquiry) {
    String name = inquiry.getModel().getName();
    Answer nothing = new Answer(List.of(), List.of(), Tally.NONE);
    return named(name)
        .map(
            model ->
                ReplyFormat.of(inquiry.toBuilder().setModel(Tickets.refer(model)).build(), nothing))
        .orElseGet(
            () -> ReplyFormat.failure(inquiry, "", String.valueOf(unknown(name).getMessage())));
  }

  /** Waits a while for a model that a record names. */
  public Model awaitNamed(String name, ConsumerRecord<?, ?> record) {
    return waitFor(() -> named(name), record, settings.waitForName())
        .orElseThrow(() -> unknown(name));
  }

  /** Waits a while for the very model that a record's ticket refers to. */
  Model awaitExact(ModelRef model, ConsumerRecord<?, ?> record) {
    return waitFor(() -> withHash(model.getHash()), record, settings.waitForHash())
        .orElseThrow(
            () ->
                new InputException(
                    "the model %s with hash %s is not in this replica's models folder"
                        .formatted(
                            InputException.quote(model.getName()),
                            InputException.quote(model.getHash()))));
  }

  @Override
  public HealthCheckResponse call() {
    ModelFolders.Contents now = contents;
    return HealthCheckResponse.named("models")
        .status(!now.models().isEmpty())
        .withData("served", now.models().size())
        .withData("refused", now.refusals().size())
        .build();
  }

  /** The wait counts from the record's arrival, so that many such records wait once, not each. */
  private Optional<Model> waitFor(
      Supplier<Optional<Model>> lookUp, ConsumerRecord<?, ?> record, Duration wait) {
    long since =
        Math.max(started.toEpochMilli(), Math.min(record.timestamp(), System.currentTimeMillis()));
    Optional<Model> model = lookUp.get();
    // A replica with no model at all is not ready, and must not judge any record.
    while (model.isEmpty()
        && (all().isEmpty() || System.currentTimeMillis() < since + wait.toMillis())) {
      LockSupport.parkNanos(RETRY.toNanos());
      model = lookUp.get();
    }
    return model;
  }

  private void refresh() {
    ModelFolders.Contents next = folders.scan();
    Set<String> hashes = next.models().values().stream().map(Model::hash).collect(toSet());
    all().stream().filter(model -> !hashes.contains(model.hash())).forEach(retired::addFirst);
    contents = next;
    retired.removeIf(model -> hashes.contains(model.hash()));
    while (retired.size() > MOST_RETIRED) {
      retired.removeLast();
    }
  }
}
