package org.methylstream.messages.request;

import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;

/** Runs an action once, when more than so many bytes have been read. */
final class Tripwire extends FilterInputStream {
  private final Runnable action;
  private long left;

  Tripwire(InputStream stream, long bytes, Runnable action) {
    super(stream);
    this.left = bytes;
    this.action = action;
  }

  @Override
  public int read() throws IOException {
    int next = in.read();
    count(next < 0 ? 0 : 1);
    return next;
  }

  @Override
  public int read(byte[] into, int offset, int length) throws IOException {
    int read = in.read(into, offset, length);
    count(Math.max(read, 0));
    return read;
  }

  private void count(int bytes) {
    left -= bytes;
    if (left < 0) {
      left = Long.MAX_VALUE;
      action.run();
    }
  }
}
