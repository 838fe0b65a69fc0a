package org.methylstream.service;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Semaphore;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.ConsumerRecords;

/**
 * One topic's way into a stage. A batch's records are handled side by side, on threads that no
 * other topic can hold up. The batch is done, and its offsets may move, only when all replicas have
 * every record that it gave rise to, dead letters included.
 */
public final class Intake {
  private static final int MOST_IN_FLIGHT = 32;

  /** A small heap on a machine of many cores must not be filled by a chunk on each. */
  private static final long HEAP_A_THREAD = 60 << 20;

  private final String stage;
  private final Handler handler;
  private final Outbox outbox;
  private final Undertaker undertaker;
  private final Semaphore inFlight = new Semaphore(MOST_IN_FLIGHT);
  private final ExecutorService threads;
  private CompletableFuture<Void> current = CompletableFuture.completedFuture(null);
  private boolean closed;

  Intake(String stage, String topic, Handler handler, Outbox outbox, Undertaker undertaker) {
    this.stage = stage;
    this.handler = handler;
    this.outbox = outbox;
    this.undertaker = undertaker;
    Runtime jvm = Runtime.getRuntime();
    threads =
        Executors.newFixedThreadPool(
            Math.clamp(jvm.maxMemory() / HEAP_A_THREAD, 1, jvm.availableProcessors()),
            Thread.ofPlatform().daemon().name(topic + "-", 1).factory());
  }

  /** After {@link #close}, a batch is never done, and so is left to the next consumer. */
  public synchronized CompletionStage<Void> take(ConsumerRecords<byte[], byte[]> batch) {
    if (closed) {
      return new CompletableFuture<>();
    }
    List<CompletableFuture<Void>> records = new ArrayList<>();
    for (ConsumerRecord<byte[], byte[]> record : batch) {
      records.add(
          CompletableFuture.completedFuture(record)
              .thenComposeAsync(this::process, threads)
              .exceptionallyComposeAsync(
                  failure -> undertaker.bury(stage, record, handler.asker(record), failure),
                  threads));
    }
    current = allOf(records);
    return current;
  }

  /** Takes no more batches, and gives the one that is under way. */
  synchronized CompletableFuture<Void> close() {
    closed = true;
    return current;
  }

  private CompletableFuture<Void> process(ConsumerRecord<byte[], byte[]> record) {
    List<CompletableFuture<Void>> sent = new ArrayList<>();
    handler.handle(
        record,
        result -> {
          inFlight.acquireUninterruptibly();
          sent.add(outbox.insist(result).whenComplete((_, _) -> inFlight.release()));
        });
    return allOf(sent);
  }

  private static CompletableFuture<Void> allOf(List<CompletableFuture<Void>> futures) {
    return CompletableFuture.allOf(futures.toArray(CompletableFuture<?>[]::new));
  }
}
