package org.methylstream.sequence.write;

import java.io.IOException;

/** The reader of the output has had enough, as {@code head} does. That is no failure. */
public final class ClosedPipeException extends IOException {
  private static final long serialVersionUID = 1;

  ClosedPipeException(IOException cause) {
    super(cause);
  }
}
