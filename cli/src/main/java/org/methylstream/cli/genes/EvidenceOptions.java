package org.methylstream.cli.genes;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.methylstream.genes.Evidence;
import org.methylstream.genes.read.SourceFile;
import picocli.CommandLine.Option;

/** The files that a ranking reads. */
final class EvidenceOptions {
  @Option(
      names = "--known",
      required = true,
      paramLabel = "FILE",
      description = "The known genes' symbols, from 10 to 2,000.")
  private Path known = Path.of("");

  @Option(
      names = "--features",
      required = true,
      arity = "1..*",
      paramLabel = "FILE",
      description =
          "GMT libraries, Harmonizome edge lists or matrices, gene-by-feature tables, or folders of them.")
  private List<Path> features = new ArrayList<>();

  @Option(
      names = "--exclude",
      arity = "1..*",
      split = ",",
      paramLabel = "NAME",
      description =
          "Leave out the sources whose names start with these words, as GO does GO_Biological_Process_2015.")
  private List<String> excluded = new ArrayList<>();

  @Option(
      names = "--aliases",
      paramLabel = "FILE",
      description =
          "A table of symbol and approved_symbol, or HGNC's. Without it, a gene's old and new symbols are two genes.")
  private @Nullable Path aliases;

  @Option(
      names = "--keep-unlisted",
      description = "Rank identifiers that the alias table lacks, too.")
  private boolean keepUnlisted;

  @Option(
      names = "--network",
      paramLabel = "FILE",
      description =
          "An edge list, or STRING's protein.links. It checks the ranking and does not shape it.")
  private @Nullable Path network;

  @Option(
      names = "--network-info",
      paramLabel = "FILE",
      description = "STRING's protein.info, which names the proteins.")
  private @Nullable Path networkInfo;

  @Option(
      names = "--network-cutoff",
      paramLabel = "SCORE",
      description = "The least score of an edge. Default: 400 for STRING's scores, else none.")
  private @Nullable Double cutOff;

  @Option(
      names = "--gene-sets",
      arity = "1..*",
      paramLabel = "GMT",
      description = "Terms to test for enrichment, such as GO's; files or folders.")
  private List<Path> geneSets = new ArrayList<>();

  List<Path> featurePaths() {
    return features;
  }

  Evidence.Request request(Usage usage, Consumer<String> log) throws IOException {
    if (aliases == null) {
      usage.refuseWithout("--aliases", "--keep-unlisted");
    }
    if (network == null) {
      usage.refuseWithout("--network", "--network-info", "--network-cutoff");
    }
    return new Evidence.Request(
        known,
        SourceFile.without(SourceFile.find(features, log), excluded),
        aliases,
        keepUnlisted,
        network == null ? null : new Evidence.Network(network, networkInfo, cutOff),
        SourceFile.find(geneSets, log));
  }
}
