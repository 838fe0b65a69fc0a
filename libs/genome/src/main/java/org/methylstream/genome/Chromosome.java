package org.methylstream.genome;

import java.util.Arrays;
import org.methylstream.sequence.read.Records;

/**
 * The current record of a genome, read once from left to right. It keeps only the stretch in use,
 * so a genome needs no index, may come through a pipe, and takes the memory of its longest gene.
 */
public final class Chromosome {
  private final Records records;
  private byte[] stretch = new byte[1 << 10];
  private int stretchStart;
  private int stretchEnd;
  private boolean ended;

  public Chromosome(Records records) {
    this.records = records;
  }

  /**
   * Makes a stretch ready for {@link #splice}. It may not start before the last one did.
   *
   * @return {@code end}, or the chromosome's length if that is less
   */
  public int reach(int start, int end) {
    while (stretchEnd < end && !ended) {
      if (stretchEnd - stretchStart == stretch.length) {
        makeRoom(Math.min(start, stretchEnd));
      }
      int used = stretchEnd - stretchStart;
      int wanted = Math.min(stretch.length - used, end - stretchEnd);
      int read = records.read(stretch, used, wanted);
      stretchEnd += read;
      ended = read < wanted;
    }
    return Math.min(end, stretchEnd);
  }

  private void makeRoom(int keepFrom) {
    int kept = stretchEnd - keepFrom;
    byte[] old = stretch;
    if (kept > old.length / 2) {
      stretch = Arrays.copyOf(old, (int) Math.min(Coordinates.LAST, 2L * old.length));
    }
    System.arraycopy(old, keepFrom - stretchStart, stretch, 0, kept);
    stretchStart = keepFrom;
  }

  /** The RNA of a locus within the stretch that was last reached. */
  public byte[] splice(Locus locus) {
    Intervals exons = locus.exons();
    byte[] bases = new byte[exons.size()];
    int filled = 0;
    for (int i = 0; i < exons.count(); i++) {
      int length = exons.end(i) - exons.start(i);
      System.arraycopy(stretch, exons.start(i) - stretchStart, bases, filled, length);
      filled += length;
    }
    return locus.strand().orient(bases);
  }
}
