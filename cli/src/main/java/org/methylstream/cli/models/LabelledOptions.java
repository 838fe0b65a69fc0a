package org.methylstream.cli.models;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.methylstream.learning.data.LabelledFile;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** Labelled windows, as tables or as a pair of sequence files. */
final class LabelledOptions {
  @Option(
      names = "--data",
      paramLabel = "CSV",
      description = "A table of sequences and labels. May be repeated.")
  private List<Path> tables = new ArrayList<>();

  @Option(
      names = "--positives",
      paramLabel = "FASTA",
      description = "Windows with a site in the centre, in place of --data.")
  private @Nullable Path positives;

  @Option(names = "--negatives", paramLabel = "FASTA", description = "Windows without one.")
  private @Nullable Path negatives;

  @Spec(Spec.Target.MIXEE)
  private @Nullable CommandSpec command;

  List<Path> files() {
    return Stream.concat(tables.stream(), Stream.of(positives, negatives).filter(Objects::nonNull))
        .toList();
  }

  /** Each table is a set, and so is the pair. */
  List<List<LabelledFile>> sets() {
    if ((positives == null) != (negatives == null) || tables.isEmpty() == (positives == null)) {
      throw new ParameterException(
          requireNonNull(command).commandLine(),
          "Give either --data, or --positives with --negatives");
    }
    return positives == null || negatives == null
        ? tables.stream().map(table -> List.of(LabelledFile.table(table))).toList()
        : List.of(List.of(LabelledFile.positives(positives), LabelledFile.negatives(negatives)));
  }
}
