package org.methylstream.genes.report;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Lists;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.methylstream.genes.Findings;
import org.methylstream.reports.Report;
import org.methylstream.sequence.InputException;
import org.methylstream.sequence.write.WholeFile;

/** The folder that holds one run's results, and nothing of an earlier run's. */
public record ResultFolder(Path folder) {
  private static final String METRICS = "metrics.json";

  private static final List<String> ALWAYS =
      List.of(
          "ranking",
          "candidates",
          "auc",
          "recall",
          "performance",
          "cut-offs",
          "score-distributions",
          "overlap",
          "source-importance",
          "feature-importance",
          "heat-map",
          "sources",
          "known-genes",
          "settings");

  /** The tables that depend on the input. */
  private static final List<String> SOMETIMES =
      List.of(
          "enrichment",
          "enrichment-by-learner",
          "gsea",
          "communities",
          "community-network",
          "community-edges",
          "community-enrichment",
          "unresolved");

  /** Every name that a run may write. */
  public static List<String> files() {
    return Stream.concat(
            Stream.of(METRICS, Report.FILE),
            Stream.concat(ALWAYS.stream(), SOMETIMES.stream()).map(name -> name + ".tsv"))
        .toList();
  }

  /**
   * Fails ahead of the work if the results could not be written, would replace an input, or would
   * be read as features by the next run. It makes nothing.
   */
  public void requireSafe(List<Path> inputs, List<Path> featurePaths) throws IOException {
    Path nearest = folder.toAbsolutePath();
    while (!Files.exists(nearest)) {
      nearest = requireNonNull(nearest.getParent());
    }
    if (!Files.isDirectory(nearest) || !Files.isWritable(nearest)) {
      throw new InputException(
          "cannot write into %s: %s"
              .formatted(
                  folder, Files.isDirectory(nearest) ? "no permission" : nearest + " is a file"));
    }
    for (Path path : featurePaths) {
      if (Files.isDirectory(path) && nearest.toRealPath().startsWith(path.toRealPath())) {
        throw new InputException(
            "%s is inside %s, so the results would be read as features; choose another folder for -o"
                .formatted(folder, path));
      }
    }
    for (Path result : Lists.transform(files(), folder::resolve)) {
      for (Path input : inputs) {
        if (Files.exists(result) && Files.exists(input) && Files.isSameFile(result, input)) {
          throw new InputException(
              "a result would replace " + input + "; choose another folder for -o");
        }
      }
    }
  }

  public void write(Findings findings) throws IOException {
    Report report = GeneReport.of(findings);
    byte[] metrics = Metrics.json(findings);
    // Only beside an earlier run's metrics is a table of such a name sure to be that run's.
    if (Files.exists(folder.resolve(METRICS)) && Files.exists(folder.resolve("known-genes.tsv"))) {
      for (String name : SOMETIMES) {
        Files.deleteIfExists(folder.resolve(name + ".tsv"));
      }
    }
    report.write(folder);
    WholeFile.write(folder.resolve(METRICS), metrics);
  }
}
