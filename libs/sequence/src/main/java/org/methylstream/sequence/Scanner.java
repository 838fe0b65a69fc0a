package org.methylstream.sequence;

import java.io.Closeable;
import java.io.IOException;
import java.util.Iterator;
import java.util.function.Function;

/** Scores chunks under a fixed set of models and options, in this process or elsewhere. */
public interface Scanner extends Closeable {
  ChunkShape shape();

  /**
   * Gives each chunk's answer, with the rows of all models merged, to {@code render} on any thread,
   * and what that returns to {@code sink} in input order. It holds a bounded number of chunks.
   */
  <T> void scan(Iterator<Chunk> chunks, Function<Answer, T> render, Sink<T> sink)
      throws IOException;

  /** Where results go, one call at a time. */
  @FunctionalInterface
  interface Sink<T> {
    void accept(T result) throws IOException;
  }
}
