package org.methylstream.genes;

import static java.util.stream.Collectors.toSet;
import static org.methylstream.sequence.InputException.quote;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.methylstream.genes.check.GeneSets;
import org.methylstream.genes.check.Graph;
import org.methylstream.genes.matrix.GeneMatrix;
import org.methylstream.genes.matrix.Joiner;
import org.methylstream.genes.matrix.KnownGenes;
import org.methylstream.genes.read.Aliases;
import org.methylstream.genes.read.GeneList;
import org.methylstream.genes.read.NetworkFile;
import org.methylstream.genes.read.SourceFile;
import org.methylstream.learning.Workers;
import org.methylstream.sequence.InputException;
import org.methylstream.sequence.text.Input;

/** All that a run reads. It is read first, so that no fault in it shows only after the fitting. */
public record Evidence(
    GeneMatrix matrix, KnownGenes known, Optional<Graph> network, Optional<GeneSets> geneSets) {

  /**
   * {@code info} and {@code cutOff} are as {@link NetworkFile#read} and {@link Graph#of} take them.
   */
  public record Network(Path file, @Nullable Path info, @Nullable Double cutOff) {}

  /**
   * The files to read.
   *
   * @param keepUnlisted whether identifiers that the alias table lacks count as genes
   */
  public record Request(
      Path known,
      List<SourceFile> features,
      @Nullable Path aliases,
      boolean keepUnlisted,
      @Nullable Network network,
      List<SourceFile> geneSets) {

    public List<Path> files() {
      return Stream.of(
              Stream.of(known),
              Stream.ofNullable(aliases),
              Stream.ofNullable(network).map(Network::file),
              Stream.ofNullable(network).flatMap(given -> Stream.ofNullable(given.info)),
              Stream.concat(features.stream(), geneSets.stream()).map(SourceFile::file))
          .flatMap(paths -> paths)
          .toList();
    }
  }

  /** {@code log} hears of each known gene that is left out. */
  public static Evidence read(Request request, Workers workers, Steps steps, Consumer<String> log) {
    request.files().forEach(Input::requireReadable);
    steps.start("reading", request.features.size() + 1);
    List<List<String>> listed = GeneList.rows(request.known);
    Set<String> listedKeys =
        listed.stream().map(row -> Aliases.key(row.getFirst())).collect(toSet());
    Aliases aliases = request.aliases == null ? Aliases.NONE : Aliases.read(request.aliases);
    GeneMatrix matrix =
        new Joiner(
                aliases, symbol -> request.keepUnlisted || listedKeys.contains(Aliases.key(symbol)))
            .join(request.features, workers, steps::advance);
    KnownGenes known = KnownGenes.of(request.known.toString(), listed, aliases, matrix);
    known
        .complaints()
        .forEach(complaint -> log.accept("left out of the known genes: " + complaint));
    known.requireUsable(request.known.toString(), matrix);
    Evidence evidence =
        new Evidence(
            matrix,
            known,
            Optional.ofNullable(request.network)
                .map(network -> graph(network, aliases, matrix, known)),
            Optional.of(request.geneSets)
                .filter(files -> !files.isEmpty())
                .map(files -> new GeneSets(files, aliases, matrix)));
    steps.advance();
    return evidence;
  }

  private static Graph graph(
      Network network, Aliases aliases, GeneMatrix matrix, KnownGenes known) {
    String name = network.file.toString();
    Graph graph =
        Graph.of(name, NetworkFile.read(network.file, network.info), aliases, network.cutOff);
    if (Arrays.stream(known.genes()).allMatch(gene -> graph.find(matrix.genes().get(gene)) < 0)) {
      throw new InputException(
          "%s has none of the known genes; it names its nodes like %s"
              .formatted(name, quote(graph.nodes().getFirst())));
    }
    return graph;
  }
}
