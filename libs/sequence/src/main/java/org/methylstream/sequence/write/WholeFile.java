package org.methylstream.sequence.write;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;

import java.io.Closeable;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.concurrent.ThreadLocalRandom;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.methylstream.sequence.InputException;

/**
 * A file that appears whole or not at all. Bytes go to a hidden draft beside it, which {@link
 * #commit} renames; closing without a commit, or an interrupt, leaves any earlier file as it was. A
 * device or a pipe cannot be replaced, and is written directly.
 */
public final class WholeFile implements Closeable {
  private final Path name;
  private final Path target;
  private final @Nullable Path draft;
  private final FileOutputStream file;
  private final OutputStream stream;

  private WholeFile(Path name, Path target, @Nullable Path draft) throws IOException {
    this.name = name;
    this.target = target;
    this.draft = draft;
    file = new FileOutputStream((draft == null ? target : draft).toFile(), true);
    stream = new Outlet(name.toString(), target, file);
  }

  /** Fails at once where the file could not be written, so call it ahead of long work. */
  public static WholeFile create(Path name) throws IOException {
    if (Files.isDirectory(name)) {
      throw new InputException(name + " is a folder; name a file to write");
    }
    boolean exists = Files.exists(name);
    if (exists && (!Files.isRegularFile(name) || namesAnOpenFile(name))) {
      return new WholeFile(name, name, null);
    }
    Path target = exists ? name.toRealPath() : name.toAbsolutePath();
    Path folder = target.resolveSibling("");
    if (!Files.isDirectory(folder)) {
      throw new InputException("cannot write " + name + ": its folder does not exist");
    }
    if (!Files.isWritable(folder) || (exists && !Files.isWritable(target))) {
      throw new InputException("cannot write " + name + ": no permission");
    }
    String unique = Long.toHexString(ThreadLocalRandom.current().nextLong());
    Path draft = folder.resolve(".methylstream-" + unique + ".part");
    draft.toFile().deleteOnExit();
    WholeFile whole = new WholeFile(name, target, Files.createFile(draft));
    var earlier = Files.getFileAttributeView(target, PosixFileAttributeView.class);
    if (exists && earlier != null) {
      Files.setPosixFilePermissions(draft, earlier.readAttributes().permissions());
    }
    return whole;
  }

  public static void write(Path name, byte[] content) throws IOException {
    try (WholeFile whole = create(name)) {
      whole.stream().write(content);
      whole.commit();
    }
  }

  /** These lead to whatever the shell opened, which may be a file that it appends to. */
  private static boolean namesAnOpenFile(Path name) {
    return Stream.of("/dev/stdout", "/dev/stderr", "/dev/fd", "/proc").anyMatch(name::startsWith);
  }

  /** Buffered. Closing it only flushes it, so it may be wrapped freely. */
  public OutputStream stream() {
    return stream;
  }

  public void commit() throws IOException {
    stream.flush();
    if (draft != null) {
      try (file) {
        file.getChannel().force(false);
        Files.move(draft, target, ATOMIC_MOVE);
      } catch (IOException e) {
        throw Outlet.failure(name.toString(), e);
      }
    }
  }

  @Override
  public void close() throws IOException {
    try (file) {
      if (draft != null) {
        Files.deleteIfExists(draft);
      }
    }
  }
}
