package org.methylstream.learning;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Throwables;
import java.util.List;
import java.util.concurrent.CompletionService;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorCompletionService;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** Runs independent tasks on some threads, starting them in order. */
public record Workers(int threads) {
  /** The results, in order. The first failure ends the rest. */
  public <T, R> List<R> map(List<T> items, Function<T, R> task) {
    ExecutorService pool =
        Executors.newFixedThreadPool(
            threads, Thread.ofPlatform().name("train-", 1).daemon().factory());
    try {
      CompletionService<R> finished = new ExecutorCompletionService<>(pool);
      List<Future<R>> futures =
          items.stream().map(item -> finished.submit(() -> task.apply(item))).toList();
      for (int i = 0; i < futures.size(); i++) {
        finished.take().get();
      }
      return futures.stream().map(Future::resultNow).toList();
    } catch (ExecutionException e) {
      Throwables.throwIfUnchecked(requireNonNull(e.getCause()));
      throw new IllegalStateException(e);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new IllegalStateException(e);
    } finally {
      pool.shutdownNow();
    }
  }

  /** The same for tasks numbered from 0. */
  public <R> List<R> map(int count, IntFunction<R> task) {
    return map(IntStream.range(0, count).boxed().toList(), task::apply);
  }
}
