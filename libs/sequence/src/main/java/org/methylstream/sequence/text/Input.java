package org.methylstream.sequence.text;

import java.io.BufferedInputStream;
import java.io.FileInputStream;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.methylstream.sequence.InputException;

/**
 * A stream that is read once, so that a pipe serves as well as a file.
 *
 * @param name what messages call it
 */
public record Input(String name, InputStream stream) {
  private static final byte[] GZIP = {0x1f, (byte) 0x8b};

  /** Opens a file, or standard input for {@code -}. */
  public static Input open(Path file) {
    if (isStandardInput(file)) {
      return new Input("standard input", System.in);
    }
    requireReadable(file);
    try {
      return new Input(file.toString(), new FileInputStream(file.toFile()));
    } catch (FileNotFoundException e) {
      throw new InputException("cannot open " + e.getMessage(), e);
    }
  }

  public static boolean isStandardInput(Path file) {
    return file.toString().equals("-");
  }

  /** Fails as {@link #open} would, for a check ahead of long work. */
  public static void requireReadable(Path file) {
    if (isStandardInput(file)) {
      return;
    }
    if (!Files.exists(file)) {
      throw new InputException(file + ": no such file");
    }
    if (Files.isDirectory(file)) {
      throw new InputException(file + " is a folder; name the files in it");
    }
    if (!Files.isReadable(file)) {
      throw new InputException(file + ": no permission to read it");
    }
  }

  /** The content, unpacked if it is gzip or bgzip, in a stream that supports {@code mark}. */
  public Input unpacked() {
    Input packed = buffered();
    return Arrays.equals(packed.peek(GZIP.length), GZIP)
        ? new Input(name, new GzipStream(packed.stream)).buffered()
        : packed;
  }

  /** The next bytes of an {@linkplain #unpacked unpacked} input, which stay to be read. */
  public byte[] peek(int count) {
    try {
      stream.mark(count);
      byte[] bytes = stream.readNBytes(count);
      stream.reset();
      return bytes;
    } catch (IOException e) {
      throw unreadable(e);
    }
  }

  public InputException unreadable(IOException cause) {
    return new InputException(name + ": " + cause.getMessage(), cause);
  }

  public void close() {
    try {
      stream.close();
    } catch (IOException e) {
      throw unreadable(e);
    }
  }

  private Input buffered() {
    return stream.markSupported() ? this : new Input(name, new BufferedInputStream(stream));
  }
}
