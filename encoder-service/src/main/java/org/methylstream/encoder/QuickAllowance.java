package org.methylstream.encoder;

import static java.util.concurrent.TimeUnit.NANOSECONDS;

import org.methylstream.messages.ChunkSizes;
import org.methylstream.messages.Lane;
import org.methylstream.messages.wire.ModelRef;

/**
 * Lets producers' small messages into the quick lane, but only one quick request's worth a second:
 * a stream of small messages is a backlog like any other.
 */
final class QuickAllowance {
  /** What a message costs beyond its bases. */
  private static final int OVERHEAD_BASES = 64;

  private long second;
  private double spent;

  synchronized Lane lane(ModelRef model, long bases) {
    long now = NANOSECONDS.toSeconds(System.nanoTime());
    if (now != second) {
      second = now;
      spent = 0;
    }
    double share = ChunkSizes.shareOfQuick(model, bases + OVERHEAD_BASES);
    if (spent + share > 1) {
      return Lane.BULK;
    }
    spent += share;
    return Lane.QUICK;
  }
}
