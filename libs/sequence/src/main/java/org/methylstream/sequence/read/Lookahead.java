package org.methylstream.sequence.read;

import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** An iterator over things that must be made before it is known whether there is another. */
public abstract class Lookahead<T> implements Iterator<T> {
  private @Nullable T ready;
  private boolean ended;

  /** Each element in turn gives any number of new ones, when they are first asked for. */
  public static <S, T> Iterator<T> expand(Iterator<S> source, Function<S, Iterator<T>> step) {
    return new Lookahead<>() {
      private Iterator<T> current = Collections.emptyIterator();

      @Override
      protected @Nullable T make() {
        while (!current.hasNext() && source.hasNext()) {
          current = step.apply(source.next());
        }
        return current.hasNext() ? current.next() : null;
      }
    };
  }

  public static <S, T> Iterator<T> map(Iterator<S> source, Function<S, T> step) {
    return expand(source, element -> List.of(step.apply(element)).iterator());
  }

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
