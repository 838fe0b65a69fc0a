package org.methylstream.cli.models;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;
import org.methylstream.learning.Workers;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** How many threads fit and score. */
final class Cores {
  /** An SVM on the largest part takes nearly this much. */
  private static final long HEAP_A_THREAD = 900L << 20;

  private int threads =
      Math.clamp(
          Runtime.getRuntime().maxMemory() / HEAP_A_THREAD,
          1,
          Runtime.getRuntime().availableProcessors());

  @Option(
      names = "--threads",
      paramLabel = "N",
      description = "Default: every core, or one for each 900 MB of heap if that is fewer.")
  void threads(int count) {
    if (count < 1 || count > 1024) {
      throw new ParameterException(
          requireNonNull(command).commandLine(), "--threads takes 1 to 1024, not " + count);
    }
    threads = count;
  }

  @Spec(Spec.Target.MIXEE)
  private @Nullable CommandSpec command;

  Workers workers() {
    return new Workers(threads);
  }
}
