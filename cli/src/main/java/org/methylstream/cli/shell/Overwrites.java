package org.methylstream.cli.shell;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.ParameterException;

/** Keeps a command from writing over a file that it was given. */
public final class Overwrites {
  private Overwrites() {}

  /** Refuses, as bad usage, to write a file that is one of the inputs. */
  public static void refuse(CommandLine command, @Nullable Path written, List<Path> inputs)
      throws IOException {
    for (Path input : inputs) {
      if (replaces(written, input)) {
        throw new ParameterException(command, input + " is an input; write to another file");
      }
    }
  }

  /** Under any name or link. A device or a pipe loses nothing by being written. */
  public static boolean replaces(@Nullable Path written, Path other) throws IOException {
    if (written == null) {
      return false;
    }
    return (Files.exists(written) && Files.exists(other))
        ? Files.isRegularFile(written) && Files.isSameFile(written, other)
        : written.toAbsolutePath().normalize().equals(other.toAbsolutePath().normalize());
  }
}
