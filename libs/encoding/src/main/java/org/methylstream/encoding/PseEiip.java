package org.methylstream.encoding;

import java.util.List;
import java.util.stream.IntStream;

/** Each trinucleotide's frequency times the sum of its bases' potentials. */
record PseEiip() implements Encoding {
  private static final Track TRIPLES = Track.kmers(3);

  @Override
  public List<Feature> features(int window, double[] state) {
    return IntStream.range(0, TRIPLES.tokens())
        .mapToObj(triple -> feature(triple, window))
        .toList();
  }

  private static Feature feature(int triple, int window) {
    double potential =
        IntStream.range(0, 3).mapToDouble(i -> PerToken.POTENTIALS[TRIPLES.base(triple, i)]).sum();
    Column.Sum count = Column.Sum.overWindow(TRIPLES, Weights.indicator(TRIPLES, triple), window);
    return Feature.ofSum(
        TRIPLES.name(triple) + "_eiip", count, level -> potential * level / count.count());
  }
}
