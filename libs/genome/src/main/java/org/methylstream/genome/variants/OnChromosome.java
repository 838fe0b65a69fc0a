package org.methylstream.genome.variants;

import static java.util.Comparator.comparingInt;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.methylstream.genome.Intervals;
import org.methylstream.genome.Locus;
import org.methylstream.genome.Longs;
import org.methylstream.genome.Strand;
import org.methylstream.sequence.Bases;

/** One chromosome's variants. Most lie in no exon, and of those only the REF base is kept. */
final class OnChromosome {
  private static final int LINE_BITS = 30;

  private final String name;
  private final @Nullable Intervals exons;
  private final List<Variant> exonic = new ArrayList<>();
  private final BitSet scored = new BitSet();
  private final Longs references = new Longs();
  private boolean found;

  OnChromosome(String name, @Nullable Intervals exons) {
    this.name = name;
    this.exons = exons;
  }

  /** What a line says that the reference has. As longs these sort by position. */
  record Reference(int position, int base, long line) {
    static Reference of(long packed) {
      return new Reference(
          (int) (packed >>> Integer.SIZE),
          (int) (packed >>> LINE_BITS) & 3,
          packed & ((1 << LINE_BITS) - 1));
    }
  }

  void expect(int position, byte base, long line) {
    if (base != Bases.OTHER) {
      references.add((long) position << Integer.SIZE | (long) base << LINE_BITS | line);
    }
  }

  /** Each a {@link Reference}, in order. */
  long[] references() {
    return references.sorted();
  }

  void add(Variant variant) {
    if (exons != null && exons.rank(variant.position()) >= 0) {
      exonic.add(variant);
    }
  }

  void sort() {
    exonic.sort(comparingInt(Variant::position));
  }

  /** The variants in a transcript's exons, 5' to 3', which then count as scored. */
  List<Variant> claim(Locus locus) {
    List<Variant> within = new ArrayList<>();
    for (int exon = 0; exon < locus.exons().count(); exon++) {
      int from = countBefore(locus.exons().start(exon));
      int to = countBefore(locus.exons().end(exon));
      within.addAll(exonic.subList(from, to));
      scored.set(from, to);
    }
    return locus.strand() == Strand.REVERSE ? within.reversed() : within;
  }

  private int countBefore(int position) {
    // The order never says "equal", so the search ends before the first variant at the position.
    Variant key = new Variant(position, "", Bases.OTHER, Bases.OTHER, 0);
    return -1
        - Collections.binarySearch(exonic, key, (a, b) -> a.position() < b.position() ? -1 : 1);
  }

  String name() {
    return name;
  }

  boolean isAnnotated() {
    return exons != null;
  }

  void markFound() {
    found = true;
  }

  boolean isFound() {
    return found;
  }

  int scored() {
    return scored.cardinality();
  }
}
