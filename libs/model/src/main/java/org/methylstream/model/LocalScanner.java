package org.methylstream.model;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Function;
import org.methylstream.sequence.Answer;
import org.methylstream.sequence.Chunk;
import org.methylstream.sequence.ChunkShape;
import org.methylstream.sequence.ScanOptions;
import org.methylstream.sequence.Scanner;

/** Runs the three stages in this process, a chunk to a thread. */
public final class LocalScanner implements Scanner {
  private static final int MOST_BASES = 1 << 15;
  private static final int FEWEST_BASES = 1 << 11;

  /** Chunks for a large stack are smaller, so that a short input still keeps every thread busy. */
  private static final int CHUNK_BYTES = 1 << 19;

  private final List<Model> models;
  private final ScanOptions options;
  private final int threads;

  public LocalScanner(List<Model> models, ScanOptions options, int threads) {
    this.models = List.copyOf(models);
    this.options = options;
    this.threads = threads;
  }

  @Override
  public ChunkShape shape() {
    return new ChunkShape(
        models.stream().mapToInt(Model::flank).max().orElseThrow(),
        Math.clamp(
            CHUNK_BYTES / models.stream().mapToInt(Model::bytesPerSite).sum(),
            FEWEST_BASES,
            MOST_BASES));
  }

  /** One chunk's answer under all the models. */
  public Answer answer(Chunk chunk) {
    List<Answer> answers = new ArrayList<>();
    for (Model model : models) {
      answers.add(model.answer(chunk, options));
    }
    return Answer.merge(answers);
  }

  @Override
  public <T> void scan(Iterator<Chunk> chunks, Function<Answer, T> render, Sink<T> sink)
      throws IOException {
    // The caller reads and writes. With one thread it scores too, so that one core is all it takes.
    ExecutorService pool =
        Executors.newFixedThreadPool(
            threads, Thread.ofPlatform().name("scan-", 1).daemon().factory());
    Executor executor = threads == 1 ? Runnable::run : pool;
    Queue<CompletableFuture<T>> pending = new ArrayDeque<>();
    try {
      while (chunks.hasNext()) {
        Chunk chunk = chunks.next();
        pending.add(CompletableFuture.supplyAsync(() -> render.apply(answer(chunk)), executor));
        while (pending.size() > 3 * threads || (!pending.isEmpty() && pending.element().isDone())) {
          sink.accept(result(pending.remove()));
        }
      }
      while (!pending.isEmpty()) {
        sink.accept(result(pending.remove()));
      }
    } finally {
      pool.shutdownNow();
    }
  }

  private static <T> T result(CompletableFuture<T> future) {
    try {
      return future.join();
    } catch (CompletionException e) {
      if (e.getCause() instanceof Error error) {
        throw error;
      }
      throw e.getCause() instanceof RuntimeException cause ? cause : e;
    }
  }

  @Override
  public void close() {}
}
