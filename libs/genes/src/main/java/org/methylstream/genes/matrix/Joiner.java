package org.methylstream.genes.matrix;

import static org.methylstream.sequence.InputException.quote;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.methylstream.genes.read.Aliases;
import org.methylstream.genes.read.FeatureFile;
import org.methylstream.genes.read.SourceFile;
import org.methylstream.learning.Workers;
import org.methylstream.sequence.InputException;

/**
 * Reads sources into one matrix.
 *
 * @param kept says which identifiers count as genes although the alias table does not list them
 */
public record Joiner(Aliases aliases, Predicate<String> kept) {
  /** {@code done} runs as each file is finished. */
  public GeneMatrix join(List<SourceFile> files, Workers workers, Runnable done) {
    List<Block> blocks =
        workers.map(
            files,
            file -> {
              Block block = read(file);
              done.run();
              return block;
            });
    requireSharedGenes(blocks);
    return new GeneMatrix(blocks);
  }

  /** A source with another kind of identifier would rank every gene a second time. */
  private static void requireSharedGenes(List<Block> blocks) {
    Multiset<String> listings = HashMultiset.create();
    blocks.forEach(block -> block.genes().forEach(gene -> listings.add(Aliases.key(gene))));
    for (Block block : blocks) {
      if (blocks.size() > 1
          && block.genes().stream().noneMatch(gene -> listings.count(Aliases.key(gene)) > 1)) {
        throw new InputException(
            "the source %s shares no gene with the others, and names its genes like %s; give all sources the same kind of symbol"
                .formatted(quote(block.source().name()), quote(block.genes().getFirst())));
      }
    }
  }

  private Block read(SourceFile file) {
    Block block = Block.of(file.name(), FeatureFile.read(file.file()), this::gene);
    List<String> unresolved = block.source().unresolved();
    if (unresolved.size() > block.genes().size()) {
      throw new InputException(
          "%s: the alias table does not list most of its identifiers, such as %s. Give a table of all the symbols of its species, or add --keep-unlisted"
              .formatted(file.file(), quote(unresolved.getFirst())));
    }
    return block;
  }

  private Optional<String> gene(String identifier) {
    List<String> meanings = aliases.meanings(identifier);
    return meanings.size() == 1 || (meanings.isEmpty() && kept.test(identifier))
        ? Optional.of(aliases.resolve(identifier))
        : Optional.empty();
  }
}
