package org.methylstream.cli.models;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Maps;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.methylstream.learning.CardSources;
import org.methylstream.learning.data.Background;
import org.methylstream.learning.data.LabelledFile;
import org.methylstream.learning.data.TrainingSet;
import org.methylstream.learning.data.UsableRows;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** What {@code train} measures a finished stack against, and says of it. */
final class CardOptions {
  @Option(
      names = "--test",
      paramLabel = "CSV",
      description = "A table to measure the model on. It has no effect on the scores.")
  private @Nullable Path test;

  @Option(
      names = "--background",
      paramLabel = "FASTA",
      description = "Real transcripts, for p-values. Default: the out-of-fold negatives.")
  private @Nullable Path background;

  @Option(
      names = "--background-sites",
      paramLabel = "N",
      description =
          "The most windows to sample from it, up to 10 million. Default: ${DEFAULT-VALUE}.")
  private int backgroundSites = 200_000;

  @Option(
      names = "--transfer",
      paramLabel = "NAME=CSV",
      description = "Another assay's or species' table, for the card. May be repeated.")
  private Map<String, Path> transfers = new LinkedHashMap<>();

  @Option(
      names = "--description",
      paramLabel = "TEXT",
      description = "For the card, in place of the recipe's.")
  private @Nullable String description;

  @Spec(Spec.Target.MIXEE)
  private @Nullable CommandSpec command;

  List<Path> files() {
    return Stream.concat(
            Stream.of(test, background).filter(Objects::nonNull), transfers.values().stream())
        .toList();
  }

  /** Reads every file, so that a bad one is refused before any fitting. */
  CardSources read(TrainingSet set) {
    if (backgroundSites < 1 || backgroundSites > 10_000_000) {
      throw new ParameterException(
          requireNonNull(command).commandLine(),
          "--background-sites takes 1 to 10000000, not " + backgroundSites);
    }
    Function<Path, UsableRows> rows =
        table ->
            UsableRows.of(
                List.of(LabelledFile.table(table)), set.data().windows().length(), set.bases());
    return new CardSources(
        description,
        background == null ? null : Background.read(background, set, backgroundSites),
        test == null ? null : rows.apply(test),
        new LinkedHashMap<>(Maps.transformValues(transfers, rows::apply)));
  }
}
