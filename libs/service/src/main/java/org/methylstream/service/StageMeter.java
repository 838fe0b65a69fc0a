package org.methylstream.service;

import static java.util.concurrent.TimeUnit.NANOSECONDS;

import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.Tags;
import io.micrometer.core.instrument.Timer;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.LongStream;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.jboss.logging.Logger;
import org.methylstream.messages.Lane;
import org.methylstream.messages.wire.Ticket;
import org.methylstream.messages.wire.Work;
import org.methylstream.model.Model;

/** Counts and times what a stage does under each model, and logs each request's first chunk. */
@Singleton
public final class StageMeter {
  private static final Logger LOG = Logger.getLogger(StageMeter.class);

  private final MeterRegistry meters;
  private final Map<Tags, Series> known = new ConcurrentHashMap<>();

  private record Series(Counter sites, Counter bytes, Timer time) {}

  StageMeter(MeterRegistry meters) {
    this.meters = meters;
  }

  /** A timer with buckets from a millisecond to a minute. */
  public static Timer.Builder timer(String name) {
    return Timer.builder(name)
        .serviceLevelObjectives(
            LongStream.of(1, 3, 10, 30, 100, 300, 1000, 3000, 10_000, 60_000)
                .mapToObj(Duration::ofMillis)
                .toArray(Duration[]::new));
  }

  /** Applies the stage, and gives the record that goes on. */
  public ProducerRecord<byte[], byte[]> run(Stage stage, Work work, Model model, Lane lane) {
    long began = System.nanoTime();
    Stage.Result result = stage.apply(work, model, lane);
    Series series =
        known.computeIfAbsent(
            Tags.of("stage", stage.name(), "model", model.name()), this::register);
    series.time.record(System.nanoTime() - began, NANOSECONDS);
    series.sites.increment((double) result.sites());
    series.bytes.increment(result.record().value().length);
    Ticket ticket = work.getTicket();
    // Producers may send thousands of messages a second, of which few take the quick lane.
    boolean notable = ticket.getChunk() == 0 && (ticket.hasReply() || lane == Lane.QUICK);
    Logger.Level level = notable ? Logger.Level.INFO : Logger.Level.DEBUG;
    LOG.logf(
        level,
        "%s: request %s, chunk %d, model %s",
        stage.name(),
        ticket.getRequest(),
        ticket.getChunk(),
        model.name());
    return result.record();
  }

  private Series register(Tags tags) {
    return new Series(
        meters.counter("methylstream.sites", tags),
        meters.counter("methylstream.sent.bytes", tags),
        timer("methylstream.stage").tags(tags).register(meters));
  }
}
