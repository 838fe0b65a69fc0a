package org.methylstream.messages.exchange;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executor;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.methylstream.messages.wire.Reply;
import org.methylstream.sequence.Chunk;
import org.methylstream.sequence.Scanner;

/**
 * Sends a request's chunks as they are cut and hands their replies over in input order. The input
 * is read on a thread of its own, so that replies flow while it waits for more.
 */
public final class Relay {
  private final Pipeline pipeline;
  private final Plan plan;
  private final Window window;

  /** Each chunk's replies, and an empty list for the end. */
  private final BlockingQueue<List<CompletableFuture<Reply>>> sent = new LinkedBlockingQueue<>();

  private final AtomicReference<@Nullable Throwable> failure = new AtomicReference<>();
  private volatile List<CompletableFuture<Reply>> awaited = List.of();

  public Relay(Pipeline pipeline, Plan plan, Window window) {
    this.pipeline = pipeline;
    this.plan = plan;
    this.window = window;
  }

  /**
   * Gives the sink each chunk's replies, one a model. A failure of the input is thrown at once,
   * ahead of replies that are still to come.
   *
   * @param threads runs the reading of the input
   * @throws PipelineException if a chunk gets no answer
   */
  public void run(Iterator<Chunk> chunks, Executor threads, Scanner.Sink<List<Reply>> sink)
      throws IOException {
    threads.execute(() -> feed(chunks));
    try {
      for (awaited = sent.take();
          failure.get() == null && !awaited.isEmpty();
          awaited = sent.take()) {
        List<Reply> replies = new ArrayList<>();
        for (CompletableFuture<Reply> reply : awaited) {
          replies.add(answered(reply.get()));
        }
        sink.accept(replies);
        window.leave();
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new InterruptedIOException("stopped while waiting for the services");
    } catch (ExecutionException e) {
      failure.compareAndSet(null, PipelineException.behind(e));
    } catch (CancellationException e) {
      failure.compareAndSet(null, e);
    } finally {
      // Only now, lest the end of the reading pass for the cause of a failure.
      window.close();
      abandon();
    }
    switch (failure.get()) {
      case null -> {}
      case RuntimeException e -> throw e;
      case Error e -> throw e;
      case Throwable e -> throw new IOException(e);
    }
  }

  /** Makes {@link #run} throw this, from any thread. */
  public void stop(Throwable reason) {
    failure.compareAndSet(null, reason);
    abandon();
    sent.add(List.of());
  }

  /** The reply, unless it tells of a failure. */
  private static Reply answered(Reply reply) {
    if (reply.hasFailure()) {
      throw PipelineException.of(reply.getFailure());
    }
    return reply;
  }

  private void feed(Iterator<Chunk> chunks) {
    try {
      for (long number = 0; chunks.hasNext(); number++) {
        Chunk chunk = chunks.next();
        window.enter();
        sent.add(plan.work(number, chunk).stream().map(pipeline::ask).toList());
      }
      sent.add(List.of());
    } catch (InterruptedException | RuntimeException | Error e) {
      stop(e);
    }
  }

  private void abandon() {
    Stream.concat(Stream.of(awaited), sent.stream())
        .flatMap(List::stream)
        .forEach(reply -> reply.cancel(false));
  }
}
