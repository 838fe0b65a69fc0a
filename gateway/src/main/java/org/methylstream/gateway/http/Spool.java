package org.methylstream.gateway.http;

import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A body that grows while it is read. Its start is in memory and the rest in a file with no name,
 * so an upload never waits for its reader, and nothing is left behind by a crash.
 */
public final class Spool implements AutoCloseable {
  private static final int IN_MEMORY = 128 * 1024;

  private final SpoolSpace space;

  private byte[] head = {};
  private @Nullable FileChannel tail;
  private long onDisk;
  private boolean ended;
  private @Nullable RuntimeException failure;

  Spool(SpoolSpace space) {
    this.space = space;
  }

  /** Reads from the start, and blocks for bytes that are still to come. */
  public InputStream open() {
    return new InputStream() {
      private long position;

      @Override
      public int read() throws IOException {
        byte[] one = new byte[1];
        return read(one, 0, 1) < 0 ? -1 : Byte.toUnsignedInt(one[0]);
      }

      @Override
      public int read(byte[] into, int offset, int length) throws IOException {
        int count = length == 0 ? 0 : readAt(position, into, offset, length);
        position += Math.max(count, 0);
        return count;
      }
    };
  }

  synchronized long size() {
    return head.length + onDisk;
  }

  synchronized void append(byte[] bytes) {
    if (failure != null) {
      return;
    }
    if (onDisk == 0 && head.length + bytes.length <= IN_MEMORY) {
      head = Arrays.copyOf(head, head.length + bytes.length);
      System.arraycopy(bytes, 0, head, head.length - bytes.length, bytes.length);
    } else {
      spill(bytes);
    }
    notifyAll();
  }

  synchronized void end() {
    ended = true;
    notifyAll();
  }

  /** Makes every read throw this from now on. */
  synchronized void fail(RuntimeException reason) {
    if (failure == null) {
      failure = reason;
    }
    notifyAll();
  }

  @Override
  public synchronized void close() throws IOException {
    fail(Problem.hungUp());
    space.giveBack(onDisk);
    onDisk = 0;
    if (tail != null) {
      tail.close();
    }
  }

  private void spill(byte[] bytes) {
    space.take(bytes.length);
    onDisk += bytes.length;
    try {
      if (tail == null) {
        tail =
            FileChannel.open(
                Files.createTempFile("methylstream-", ".spool"),
                StandardOpenOption.READ,
                StandardOpenOption.WRITE,
                StandardOpenOption.DELETE_ON_CLOSE);
      }
      for (ByteBuffer rest = ByteBuffer.wrap(bytes); rest.hasRemaining(); ) {
        tail.write(rest);
      }
    } catch (IOException e) {
      fail(new Problem(503, "the gateway cannot write to its spool space: " + e.getMessage()));
    }
  }

  private synchronized int readAt(long position, byte[] into, int offset, int length)
      throws IOException {
    try {
      while (failure == null && !ended && position == size()) {
        wait();
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new InterruptedIOException();
    }
    if (failure != null) {
      throw failure;
    }
    if (position >= head.length) {
      return tail == null
          ? -1
          : tail.read(ByteBuffer.wrap(into, offset, length), position - head.length);
    }
    int count = Math.min(length, head.length - (int) position);
    System.arraycopy(head, (int) position, into, offset, count);
    return count;
  }
}
