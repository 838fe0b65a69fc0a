package org.methylstream.genome;

/**
 * Where an RNA lies in a genome. An index counts the RNA's bases from its 5' end, and a position
 * counts along the chromosome's forward strand; both are 0-based.
 *
 * @param gene empty where none is known
 * @param exons at least one
 */
public record Locus(String chrom, Strand strand, Intervals exons, String gene) {
  public int length() {
    return exons.size();
  }

  public int start() {
    return exons.start(0);
  }

  public int end() {
    return exons.end(exons.count() - 1);
  }

  /** -1 for an index past the last exon, as in a poly(A) tail. */
  public int position(long index) {
    return index < length() ? exons.at(turned((int) index)) : -1;
  }

  /** -1 for a position in no exon. */
  public int index(int position) {
    int rank = exons.rank(position);
    return rank < 0 ? -1 : turned(rank);
  }

  /** The same place, under another spelling of its chromosome. */
  public Locus on(String spelling) {
    return new Locus(spelling, strand, exons, gene);
  }

  private int turned(int count) {
    return strand == Strand.REVERSE ? length() - 1 - count : count;
  }
}
