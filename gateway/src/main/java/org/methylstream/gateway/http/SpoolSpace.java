package org.methylstream.gateway.http;

import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import jakarta.inject.Singleton;
import java.util.concurrent.atomic.AtomicLong;

/** The disk space that all waiting bodies share. */
@Singleton
final class SpoolSpace {
  private final long limit;
  private final AtomicLong used = new AtomicLong();

  SpoolSpace(Limits limits, MeterRegistry meters) {
    limit = limits.spool().asLongValue();
    Gauge.builder("methylstream.spool.used", used::get).baseUnit("bytes").register(meters);
    Gauge.builder("methylstream.spool.limit", () -> limit).baseUnit("bytes").register(meters);
  }

  /** Refuses early what {@link #take} would refuse in the end. It holds nothing back. */
  void requireRoom(long bytes) {
    if (used.get() + bytes > limit) {
      throw full();
    }
  }

  void take(long bytes) {
    if (used.addAndGet(bytes) > limit) {
      giveBack(bytes);
      throw full();
    }
  }

  void giveBack(long bytes) {
    used.addAndGet(-bytes);
  }

  private Problem full() {
    return new Problem(
        503,
        "the gateway's spool space of " + limit + " bytes for uploads is full; try again later");
  }
}
