package org.methylstream.genome.report;

import static java.util.Objects.requireNonNullElseGet;

import htsjdk.samtools.util.BlockCompressedOutputStream;
import htsjdk.samtools.util.BlockCompressedStreamConstants;
import htsjdk.samtools.util.Log;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;

/**
 * Where a report's bytes go, plain or as bgzip: gzip that tabix can index, and whose blocks the
 * scanning threads can compress side by side. The header waits for the first row or the end, so
 * that a run that fails at once writes nothing.
 */
public final class Output {
  private static final int LEVEL = 2;

  private final OutputStream stream;
  private final boolean compressed;
  private final Queue<Packer> idlePackers = new ConcurrentLinkedQueue<>();
  private byte[] header = {};

  private Output(OutputStream stream, boolean compressed) {
    this.stream = stream;
    this.compressed = compressed;
  }

  public static Output plain(OutputStream stream) {
    return new Output(stream, false);
  }

  public static Output bgzip(OutputStream stream) {
    return new Output(stream, true);
  }

  public void startWith(byte[] text) {
    header = pack(text);
  }

  /** Makes text ready for {@link #write}, on any thread. */
  public byte[] pack(byte[] text) {
    if (!compressed || text.length == 0) {
      return text;
    }
    Packer packer = requireNonNullElseGet(idlePackers.poll(), Packer::new);
    byte[] packed = packer.pack(text);
    idlePackers.add(packer);
    return packed;
  }

  public void write(byte[] packed) throws IOException {
    if (packed.length > 0) {
      put(packed);
    }
  }

  public void finish() throws IOException {
    put(compressed ? BlockCompressedStreamConstants.EMPTY_GZIP_BLOCK : new byte[0]);
  }

  private void put(byte[] bytes) throws IOException {
    stream.write(header);
    header = new byte[0];
    stream.write(bytes);
    stream.flush();
  }

  /** A compressor holds native memory, so each is used again and again. */
  private static final class Packer {
    static {
      // Or htsjdk tells standard error which compressor it has found.
      Log.setGlobalLogLevel(Log.LogLevel.ERROR);
    }

    private final ByteArrayOutputStream blocks = new ByteArrayOutputStream();
    private final OutputStream packer = new BlockCompressedOutputStream(blocks, (Path) null, LEVEL);

    byte[] pack(byte[] text) {
      blocks.reset();
      try {
        packer.write(text);
        packer.flush();
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
      return blocks.toByteArray();
    }
  }
}
