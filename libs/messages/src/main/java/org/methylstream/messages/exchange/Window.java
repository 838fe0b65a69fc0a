package org.methylstream.messages.exchange;

import java.util.concurrent.Semaphore;

/**
 * Bounds one request's chunks in flight. It may always have one, and borrows each further place
 * from a pool that it shares, so slow readers can slow other requests down but never stop them.
 */
public final class Window implements AutoCloseable {
  /** Enough to keep the three stages and the broker busy at once. */
  public static final int WIDEST = 16;

  private final Semaphore pool;
  private int held;
  private boolean closed;

  public Window(Semaphore pool) {
    this.pool = pool;
  }

  synchronized void enter() throws InterruptedException {
    while (!closed && held > 0 && !(held < WIDEST && pool.tryAcquire())) {
      wait();
    }
    if (closed) {
      throw new InterruptedException();
    }
    held++;
  }

  synchronized void leave() {
    if (--held > 0) {
      pool.release();
    }
    notifyAll();
  }

  @Override
  public synchronized void close() {
    closed = true;
    pool.release(Math.max(0, held - 1));
    held = 0;
    notifyAll();
  }
}
