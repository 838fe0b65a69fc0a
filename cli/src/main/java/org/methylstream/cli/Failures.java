package org.methylstream.cli;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.NoSuchFileException;
import java.util.List;
import org.methylstream.model.Spelling;
import org.methylstream.sequence.InputException;
import org.methylstream.sequence.write.ClosedPipeException;
import picocli.CommandLine;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;

/** What a user sees when a command fails: a line with the cause. Only a bug shows a stack trace. */
final class Failures {
  private Failures() {}

  static int ofUsage(ParameterException failure) {
    CommandLine command = failure.getCommandLine();
    PrintWriter err = command.getErr();
    String hint = failure instanceof UnmatchedArgumentException unmatched ? hint(unmatched) : "";
    err.println("methylstream: " + failure.getMessage() + hint);
    err.println("Try '" + command.getCommandSpec().qualifiedName() + " --help'.");
    return ExitCode.USAGE;
  }

  private static String hint(UnmatchedArgumentException failure) {
    if (failure.getUnmatched().isEmpty()) {
      return "";
    }
    CommandSpec command = failure.getCommandLine().getCommandSpec();
    String typed = failure.getUnmatched().getFirst().replaceFirst("=.*", "");
    List<String> known =
        failure.isUnknownOption()
            ? command.options().stream().map(option -> option.longestName()).toList()
            : List.copyOf(command.subcommands().keySet());
    return Spelling.hint(typed, known);
  }

  static int ofExecution(Exception thrown, CommandLine command) throws Exception {
    Exception failure =
        thrown instanceof UncheckedIOException io ? requireNonNull(io.getCause()) : thrown;
    if (failure instanceof ClosedPipeException) {
      return ExitCode.OK;
    }
    String cause =
        switch (failure) {
          case NoSuchFileException absent -> absent.getFile() + ": no such file or folder";
          case AccessDeniedException denied -> denied.getFile() + ": no permission";
          case FileAlreadyExistsException taken ->
              taken.getFile() + " is in the way of a folder; move it, or name another";
          case InputException _, IOException _ -> failure.getMessage();
          default -> throw thrown;
        };
    command.getErr().println("methylstream: " + cause);
    return ExitCode.SOFTWARE;
  }

  static int ofMemory() {
    long mebibytes = Runtime.getRuntime().maxMemory() >> 20;
    System.err.println(
        "methylstream: this job needs more than the %s MiB of memory that Java was given. Give it more, as in JAVA_OPTS=-Xmx%sm"
            .formatted(mebibytes, Math.max(4096, 2 * mebibytes)));
    return ExitCode.SOFTWARE;
  }
}
