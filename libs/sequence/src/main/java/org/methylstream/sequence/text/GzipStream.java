package org.methylstream.sequence.text;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import org.apache.commons.compress.compressors.gzip.ExtraField;
import org.apache.commons.compress.compressors.gzip.GzipCompressorInputStream;
import org.apache.commons.compress.compressors.gzip.GzipParameters;
import org.jspecify.annotations.Nullable;

/** Every member of a gzip file, with a failure where the file is damaged or cut short. */
final class GzipStream extends InputStream {
  private final InputStream packed;
  private @Nullable GzipCompressorInputStream members;

  GzipStream(InputStream packed) {
    this.packed = packed;
  }

  @Override
  public int read() throws IOException {
    byte[] one = new byte[1];
    return readNBytes(one, 0, 1) == 1 ? one[0] & 0xff : -1;
  }

  @Override
  public int read(byte[] into, int offset, int length) throws IOException {
    try {
      if (members == null) {
        members =
            GzipCompressorInputStream.builder()
                .setInputStream(packed)
                .setDecompressConcatenated(true)
                .get();
      }
      int count = members.read(into, offset, length);
      if (count < 0 && promisesMore(members.getMetaData())) {
        throw new EOFException();
      }
      return count;
    } catch (EOFException e) {
      throw new IOException("the gzip data is cut short; copy or download the file again", e);
    } catch (IOException e) {
      throw new IOException("the gzip data cannot be unpacked: " + e.getMessage(), e);
    }
  }

  /** A bgzip file ends in an empty block, which is how a cut between two blocks shows. */
  private static boolean promisesMore(GzipParameters lastMember) {
    ExtraField extra = lastMember.getExtraField();
    return extra != null
        && extra.findFirstSubField("BC") != null
        && lastMember.getTrailerISize() > 0;
  }

  @Override
  public void close() throws IOException {
    try (packed) {
      if (members != null) {
        members.close();
      }
    }
  }
}
