package org.methylstream.genome.variants;

import org.jspecify.annotations.Nullable;
import org.methylstream.genome.Examples;
import org.methylstream.genome.Remarks;
import org.methylstream.genome.variants.OnChromosome.Reference;
import org.methylstream.sequence.Bases;
import org.methylstream.sequence.read.Records;

/** Holds every REF base against a genome as it streams past, in exons or not. */
final class ReferenceCheck implements Records {
  private final Records genome;
  private final Variants variants;
  private final Examples names = new Examples();
  private final byte[] passedOver = new byte[1 << 14];
  private String chrom = "";
  private long[] references = {};
  private int next;
  private long position;

  ReferenceCheck(Records genome, Variants variants) {
    this.genome = genome;
    this.variants = variants;
  }

  Examples names() {
    return names;
  }

  @Override
  public @Nullable String next() {
    while (next < references.length) {
      read(passedOver, 0, passedOver.length);
    }
    String id = genome.next();
    if (id != null) {
      OnChromosome on = variants.find(id);
      names.add(id);
      chrom = id;
      references = on == null ? new long[0] : on.references();
      next = 0;
      position = 0;
    }
    return id;
  }

  @Override
  public int read(byte[] into, int offset, int length) {
    int count = genome.read(into, offset, length);
    for (; next < references.length; next++) {
      Reference expected = Reference.of(references[next]);
      if (expected.position() >= position + count) {
        if (count < length) {
          throw disagreement(expected, "has only " + Remarks.count(position + count, "base"));
        }
        break;
      }
      // A masked base says nothing against the variant, and no window with it is scored.
      byte base = into[offset + (int) (expected.position() - position)];
      if (base != expected.base() && base != Bases.OTHER) {
        throw disagreement(expected, "has " + Variant.letter(base));
      }
    }
    position += count;
    return count;
  }

  private RuntimeException disagreement(Reference expected, String found) {
    return variants.disagreement(
        expected.line(), chrom, expected.position(), expected.base(), "the genome " + found);
  }

  @Override
  public void close() {
    genome.close();
  }
}
