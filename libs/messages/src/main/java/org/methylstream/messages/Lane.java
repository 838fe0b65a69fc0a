package org.methylstream.messages;

import java.util.Locale;

/** A set of work topics of its own, so that one kind of request never queues behind another. */
public enum Lane {
  /** Requests of one small chunk. */
  QUICK,
  /** Larger requests whose client is waiting. Each keeps a bounded number of chunks here. */
  STREAM,
  /** Jobs and producers' backlogs, of any length. */
  BULK;

  String label() {
    return name().toLowerCase(Locale.ROOT);
  }
}
