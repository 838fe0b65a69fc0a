package org.methylstream.sequence.write;

import java.io.BufferedOutputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * A buffered stream of results whose failures name it. {@code System.out} would hide a full disk.
 * Closing it only flushes it.
 */
public final class Outlet extends OutputStream {
  /** Also the most written at once: the JDK copies each write into fresh native memory. */
  private static final int BUFFER = 1 << 16;

  private static final int TYPE_BITS = 0xf000;
  private static final int PIPE = 0x1000;
  private static final int SOCKET = 0xc000;

  private final String name;
  private final Path path;
  private final OutputStream stream;

  Outlet(String name, Path path, OutputStream stream) {
    this.name = name;
    this.path = path;
    this.stream = new BufferedOutputStream(stream, BUFFER);
  }

  public static Outlet standardOutput() {
    return new Outlet(
        "standard output", Path.of("/dev/stdout"), new FileOutputStream(FileDescriptor.out));
  }

  @Override
  public void write(int value) throws IOException {
    write(new byte[] {(byte) value});
  }

  @Override
  public void write(byte[] bytes, int offset, int length) throws IOException {
    try {
      for (int done = 0; done < length; done += BUFFER) {
        stream.write(bytes, offset + done, Math.min(BUFFER, length - done));
      }
    } catch (IOException e) {
      throw explain(e);
    }
  }

  @Override
  public void flush() throws IOException {
    try {
      stream.flush();
    } catch (IOException e) {
      throw explain(e);
    }
  }

  @Override
  public void close() throws IOException {
    flush();
  }

  static IOException failure(String name, IOException cause) {
    return new IOException("cannot write " + name + ": " + cause.getMessage(), cause);
  }

  /** Goes by the kind of file, because the system words its errors in the user's language. */
  private IOException explain(IOException cause) {
    try {
      int type = (Integer) Files.getAttribute(path, "unix:mode") & TYPE_BITS;
      if (type == PIPE || type == SOCKET) {
        return new ClosedPipeException(cause);
      }
    } catch (IOException | UnsupportedOperationException e) {
      cause.addSuppressed(e);
    }
    return failure(name, cause);
  }
}
