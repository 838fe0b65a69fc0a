package org.methylstream.learning;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.hash.Hashing;
import com.google.common.io.MoreFiles;
import com.google.common.primitives.Bytes;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;
import org.methylstream.sequence.write.WholeFile;

/**
 * Finished fits, each in a file named by the hash of all that it depends on. So any runs may share
 * a folder, at once too, and a file is either right or absent. It starts with its content's
 * checksum.
 */
public record WorkFolder(Path folder) {
  private static final String SUFFIX = ".fit";

  /** Raise it when a learner or an encoding changes what it fits. */
  private static final int VERSION = 1;

  /** Empty also for a damaged file, which is then fitted again. */
  Optional<byte[]> read(String key) {
    try {
      byte[] bytes = Files.readAllBytes(file(key));
      byte[] content =
          Arrays.copyOfRange(bytes, Math.min(bytes.length, Integer.BYTES), bytes.length);
      return Arrays.equals(bytes, sealed(content)) ? Optional.of(content) : Optional.empty();
    } catch (NoSuchFileException e) {
      return Optional.empty();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  void write(String key, byte[] content) {
    try {
      Files.createDirectories(folder);
      WholeFile.write(file(key), sealed(content));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Deletes the fits and the drafts that a kill left, and the folder if it held no more. */
  public void discard() throws IOException {
    try (DirectoryStream<Path> fits =
        Files.newDirectoryStream(folder, "{*.fit,.methylstream-*.part}")) {
      for (Path fit : fits) {
        Files.delete(fit);
      }
    }
    if (MoreFiles.listFiles(folder).isEmpty()) {
      Files.delete(folder);
    }
  }

  private Path file(String key) {
    return folder.resolve(Hashing.sha256().hashString(VERSION + " " + key, UTF_8) + SUFFIX);
  }

  private static byte[] sealed(byte[] content) {
    return Bytes.concat(Hashing.crc32c().hashBytes(content).asBytes(), content);
  }
}
