package org.methylstream.learning.fetch;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.primitives.Bytes;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.net.URLConnection;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.codec.digest.DigestUtils;
import org.methylstream.sequence.InputException;
import org.methylstream.sequence.write.WholeFile;

/**
 * A file at one commit of a GitHub repository.
 *
 * @param hash its SHA-256, or its git blob id where only that is known
 * @param name where it is saved, below the data set's folder
 */
public record PinnedFile(String repository, String commit, String path, String hash, String name) {
  public static final String GITHUB = "https://raw.githubusercontent.com";

  /** The pinned files are a few megabytes each. */
  private static final int LARGEST = 1 << 26;

  private static final int PATIENCE_MILLIS = 60_000;

  public PinnedFile(String repository, String commit, String path, String hash) {
    this(repository, commit, path, hash, path.substring(path.lastIndexOf('/') + 1));
  }

  /** Downloads it into the folder, unless it is there already. */
  public Path fetch(String mirror, Path folder) throws IOException {
    Path file = folder.resolve(name());
    if (!Files.isRegularFile(file) || !matches(Files.readAllBytes(file))) {
      String address =
          "%s/%s/%s/%s"
              .formatted(
                  mirror.replaceAll("/+$", ""), repository, commit, path.replace(" ", "%20"));
      byte[] bytes = download(address);
      if (!matches(bytes)) {
        throw new InputException(
            address
                + " does not have the pinned hash "
                + hash
                + ", so it was not kept; try again, or another --mirror");
      }
      Files.createDirectories(file.resolveSibling(""));
      WholeFile.write(file, bytes);
    }
    return file;
  }

  private static byte[] download(String address) {
    try {
      URLConnection connection = URI.create(address).toURL().openConnection();
      connection.setConnectTimeout(PATIENCE_MILLIS);
      connection.setReadTimeout(PATIENCE_MILLIS);
      try (InputStream stream = connection.getInputStream()) {
        return stream.readNBytes(LARGEST);
      }
    } catch (FileNotFoundException e) {
      throw new InputException("there is no file at " + address, e);
    } catch (IOException | IllegalArgumentException e) {
      throw new InputException("cannot download " + address + ": " + e, e);
    }
  }

  private boolean matches(byte[] bytes) {
    return hash.equals(DigestUtils.sha256Hex(bytes))
        || hash.equals(
            DigestUtils.sha1Hex(
                Bytes.concat(("blob " + bytes.length + "\0").getBytes(UTF_8), bytes)));
  }
}
