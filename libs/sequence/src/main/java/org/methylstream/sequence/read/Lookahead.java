package org.methylstream.sequence.read;

import java.util.Iterator;
import java.util.NoSuchElementException;
import org.jspecify.annotations.Nullable;

/** An iterator over things that must be made before it is known whether there is another. */
public abstract class Lookahead<T> implements Iterator<T> {
  private @Nullable T ready;
  private boolean ended;

  /** The next element, or null at the end, after which this is not called again. */
  protected abstract @Nullable T make();

  @Override
  public final boolean hasNext() {
    if (ready == null && !ended) {
      ready = make();
      ended = ready == null;
    }
    return !ended;
  }

  @Override
  public final T next() {
    T next = hasNext() ? ready : null;
    if (next == null) {
      throw new NoSuchElementException();
    }
    ready = null;
    return next;
  }
}
