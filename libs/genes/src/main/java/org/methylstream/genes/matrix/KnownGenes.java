package org.methylstream.genes.matrix;

import static org.methylstream.sequence.InputException.quote;

import com.google.common.primitives.Ints;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.ToIntFunction;
import org.methylstream.genes.read.Aliases;
import org.methylstream.genes.read.GeneList;
import org.methylstream.sequence.InputException;

/**
 * The user's list, matched to the matrix.
 *
 * @param genes the distinct genes, in the matrix's order
 * @param matches what became of each symbol
 */
public record KnownGenes(int[] genes, List<Match> matches) {
  private static final int FEWEST = 10;
  private static final int MOST = 2000;

  public enum Status {
    MATCHED,
    RENAMED,
    REPEATED,
    AMBIGUOUS,
    UNMATCHED
  }

  /** {@code gene} lists the genes that an ambiguous symbol may mean. */
  public record Match(String symbol, Status status, String gene) {
    /** Why the symbol was left out, if it was. */
    public Optional<String> complaint() {
      return switch (status) {
        case AMBIGUOUS -> Optional.of(quote(symbol) + " may mean any of " + gene);
        case UNMATCHED -> Optional.of(quote(symbol) + " is in no source of features");
        case MATCHED, RENAMED, REPEATED -> Optional.empty();
      };
    }
  }

  /** {@code rows} are those of {@link GeneList#rows}, from the file {@code name}. */
  public static KnownGenes of(
      String name, List<List<String>> rows, Aliases aliases, GeneMatrix matrix) {
    ToIntFunction<String> find = symbol -> matrix.find(aliases.resolve(symbol));
    long partners =
        rows.stream()
            .filter(row -> row.size() > 1 && find.applyAsInt(row.get(1)) >= 0)
            .filter(row -> find.applyAsInt(row.get(1)) != find.applyAsInt(row.getFirst()))
            .count();
    if (2 * partners >= rows.size() && partners > 0) {
      throw new InputException(
          name + " has genes past its first column; list one a line, or head their column 'gene'");
    }
    SortedSet<Integer> genes = new TreeSet<>();
    List<Match> matches = new ArrayList<>();
    for (List<String> row : rows) {
      String symbol = row.getFirst();
      int gene = find.applyAsInt(symbol);
      List<String> meanings = aliases.meanings(symbol);
      if (meanings.size() > 1) {
        matches.add(new Match(symbol, Status.AMBIGUOUS, String.join(", ", meanings)));
      } else if (gene < 0) {
        matches.add(new Match(symbol, Status.UNMATCHED, ""));
      } else {
        String approved = matrix.genes().get(gene);
        Status status = approved.equalsIgnoreCase(symbol) ? Status.MATCHED : Status.RENAMED;
        matches.add(new Match(symbol, genes.add(gene) ? status : Status.REPEATED, approved));
      }
    }
    return new KnownGenes(Ints.toArray(genes), matches);
  }

  public List<String> complaints() {
    return matches.stream().flatMap(match -> match.complaint().stream()).toList();
  }

  public boolean contains(int gene) {
    return Arrays.binarySearch(genes, gene) >= 0;
  }

  /** Fails unless the genes can be split and set against as many others. */
  public void requireUsable(String name, GeneMatrix matrix) {
    if (genes.length < FEWEST || genes.length > MOST) {
      throw new InputException(
          "%s: %s of its %s symbols are genes of the sources; ranking takes from %s to %s"
              .formatted(name, genes.length, matches.size(), FEWEST, MOST));
    }
    if (matrix.genes().size() < 5 * genes.length) {
      throw new InputException(
          "the sources have %s genes, too few for balanced sets of %s known ones; they need at least five times as many"
              .formatted(matrix.genes().size(), genes.length));
    }
  }
}
