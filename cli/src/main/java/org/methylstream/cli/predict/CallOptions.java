package org.methylstream.cli.predict;

import org.jspecify.annotations.Nullable;
import org.methylstream.sequence.CutOff;
import org.methylstream.sequence.Edges;
import org.methylstream.sequence.InputException;
import org.methylstream.sequence.ScanOptions;
import picocli.CommandLine;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;

/** The options that decide which sites are called and shown. */
final class CallOptions {
  @Option(names = "--all", description = "Print every scored site, not only the calls.")
  private boolean all;

  @Option(
      names = "--max-p",
      paramLabel = "P",
      description = "Call a site whose p-value is at most P (default: 0.01).")
  private @Nullable Double maxP;

  @Option(
      names = "--min-score",
      paramLabel = "S",
      description = "Call a site whose score is at least S, whatever its p-value.")
  private @Nullable Double minScore;

  @Option(
      names = "--edges",
      paramLabel = "skip|pad",
      description =
          "A site whose window runs off its record is skipped (the default), or is scored with"
              + " a padded window but never called.")
  private Edges edges = Edges.SKIP;

  @Option(names = "--window", description = "Add a column with each window's bases.")
  private boolean window;

  ScanOptions check(CommandLine command) {
    if (maxP != null && minScore != null) {
      throw new ParameterException(command, "Give --max-p or --min-score, not both");
    }
    try {
      CutOff cutOff = maxP == null ? CutOff.DEFAULT : new CutOff.MaxP(maxP);
      return new ScanOptions(
          all, minScore == null ? cutOff : new CutOff.MinScore(minScore), edges, window);
    } catch (InputException e) {
      throw new ParameterException(command, e.getMessage(), e);
    }
  }
}
