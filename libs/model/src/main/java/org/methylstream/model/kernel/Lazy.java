package org.methylstream.model.kernel;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A large table that only a process which scores should pay for. */
final class Lazy<T> {
  private final Supplier<T> maker;
  private @Nullable T value;

  Lazy(Supplier<T> maker) {
    this.maker = maker;
  }

  synchronized T get() {
    if (value == null) {
      value = maker.get();
    }
    return value;
  }
}
