package org.methylstream.genes.check;

import static java.util.Comparator.comparingDouble;
import static org.methylstream.sequence.InputException.quote;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.apache.commons.statistics.distribution.HypergeometricDistribution;
import org.methylstream.genes.matrix.GeneMatrix;
import org.methylstream.genes.matrix.Grouping;
import org.methylstream.genes.read.Aliases;
import org.methylstream.genes.read.FeatureFile;
import org.methylstream.genes.read.SourceFile;
import org.methylstream.genes.read.Triplets;
import org.methylstream.sequence.InputException;

/**
 * Libraries of terms, and the test of which terms a list of genes has more often than chance would
 * give. The universe is the ranked genes that the libraries mention.
 */
public final class GeneSets {
  public static final int SMALLEST = 5;
  public static final int LARGEST = 500;

  private final List<Term> terms = new ArrayList<>();
  private final BitSet universe = new BitSet();

  private record Term(String library, String name, int[] genes) {}

  /**
   * A term that shares genes with a list.
   *
   * @param expected how many it would share by chance
   * @param q the p-value after Benjamini and Hochberg's correction for all the terms
   */
  public record Hit(
      String library, String term, int size, int[] shared, double expected, double p, double q) {}

  /** Reads GMT files, or sets in any other layout of features. */
  public GeneSets(List<SourceFile> libraries, Aliases aliases, GeneMatrix matrix) {
    for (SourceFile library : libraries) {
      Triplets members = FeatureFile.read(library.file());
      int[] genes =
          members.identifiers().stream().map(aliases::resolve).mapToInt(matrix::find).toArray();
      Arrays.stream(genes).filter(gene -> gene >= 0).forEach(universe::set);
      Grouping byTerm = Grouping.of(members.size(), members.features().size(), members::columnAt);
      int before = terms.size();
      for (int term = 0; term < members.features().size(); term++) {
        int[] own =
            Arrays.stream(byTerm.items(), byTerm.from(term), byTerm.to(term))
                .map(entry -> genes[members.rowAt(entry)])
                .filter(gene -> gene >= 0)
                .sorted()
                .distinct()
                .toArray();
        if (own.length >= SMALLEST && own.length <= LARGEST) {
          terms.add(new Term(library.name(), members.features().get(term), own));
        }
      }
      if (terms.size() == before) {
        throw new InputException(
            "%s has no set with %s to %s of the ranked genes; it names its genes like %s"
                .formatted(
                    library.file(), SMALLEST, LARGEST, quote(members.identifiers().getFirst())));
      }
    }
  }

  /** The hypergeometric test of every term, the smallest p-value first. */
  public List<Hit> enriched(int[] genes) {
    BitSet list = new BitSet();
    Arrays.stream(genes).filter(universe::get).forEach(list::set);
    int population = universe.cardinality();
    int drawn = list.cardinality();
    List<Hit> hits = new ArrayList<>();
    for (Term term : terms) {
      int[] shared = Arrays.stream(term.genes).filter(list::get).toArray();
      int size = term.genes.length;
      if (shared.length > 0) {
        double p =
            HypergeometricDistribution.of(population, size, drawn)
                .survivalProbability(shared.length - 1);
        hits.add(
            new Hit(
                term.library, term.name, size, shared, (double) size * drawn / population, p, 1));
      }
    }
    hits.sort(comparingDouble(Hit::p).thenComparing(Hit::term));
    double q = 1;
    for (int i = hits.size() - 1; i >= 0; i--) {
      Hit hit = hits.get(i);
      q = Math.min(q, hit.p * terms.size() / (i + 1));
      hits.set(i, new Hit(hit.library, hit.term, hit.size, hit.shared, hit.expected, hit.p, q));
    }
    return hits;
  }
}
