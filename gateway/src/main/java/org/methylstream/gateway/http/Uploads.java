package org.methylstream.gateway.http;

import jakarta.inject.Singleton;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Supplier;
import org.methylstream.messages.request.Body;
import org.methylstream.sequence.TooLargeException;
import org.methylstream.sequence.read.Records;

/**
 * Takes bodies off the network as fast as they come, since many clients read only after sending.
 */
@Singleton
public final class Uploads {
  /** A sequence in JSON is held whole, so only a few large documents may be read at once. */
  private static final int LARGE_JSON_AT_ONCE = 8;

  private final Limits limits;
  private final SpoolSpace space;
  private final Semaphore largeJson = new Semaphore(LARGE_JSON_AT_ONCE);

  Uploads(Limits limits, SpoolSpace space) {
    this.limits = limits;
    this.space = space;
  }

  /** Starts on a body of sequences. Each use of the supplier reads them from the first. */
  public Supplier<Records> sequences(Call call) {
    return sequences(call, Long.MAX_VALUE);
  }

  /** The same under a route's own limit, on the body as sent and once unpacked. */
  public Supplier<Records> sequences(Call call, long mostBytes) {
    if (call.header("Content-Type").startsWith("multipart/")) {
      throw new Problem(
          415, "send the file itself as the body, as curl's --data-binary @FILE does");
    }
    long mostSent = Math.min(limits.body().asLongValue(), limits.spool().asLongValue());
    Spool spool = receive(call, Math.min(mostBytes, mostSent));
    AtomicBoolean admitted = new AtomicBoolean();
    Runnable beforeLargeJson =
        () -> {
          if (!admitted.getAndSet(true)) {
            call.hold(
                largeJson,
                "more than "
                    + LARGE_JSON_AT_ONCE
                    + " large JSON bodies are being read; FASTA has no such limit");
          }
        };
    return () ->
        new Body("the body", spool.open(), Math.min(mostBytes, limits.unpacked().asLongValue()))
            .records(beforeLargeJson);
  }

  public Spool receive(Call call, long mostBytes) {
    String length = call.header("Content-Length");
    long declared = length.isEmpty() ? 0 : Long.parseLong(length);
    requireWithin(declared, mostBytes);
    space.requireRoom(declared);
    Spool spool = new Spool(space);
    call.closeAtEnd(spool);
    call.onInterruption(spool::fail);
    call.receive(
        bytes -> {
          try {
            requireWithin(spool.size() + bytes.length, mostBytes);
            spool.append(bytes);
          } catch (RuntimeException refusal) {

            call.interrupt(refusal);
          }
        },
        spool::end);
    return spool;
  }

  private static void requireWithin(long bytes, long limit) {
    if (bytes > limit) {
      throw new TooLargeException(
          "the body is larger than the limit of "
              + limit
              + " bytes; gzip it, send it in parts, or use `methylstream predict --server`");
    }
  }
}
