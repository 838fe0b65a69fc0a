package org.methylstream.genome.report;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.methylstream.genome.Longs;
import org.methylstream.genome.Strand;

/**
 * The highest score at each site of one chromosome. A site is one long: from the top, its position,
 * the number of its modification, its strand and its score, so that sorting puts a site's highest
 * score last. Isoforms come close together, so thinning each batch keeps 8 bytes a distinct site.
 */
final class Peaks {
  private static final int SCORE_BITS = 16;
  private static final int MODIFICATION_SHIFT = SCORE_BITS + 1;
  private static final int BATCH = 1 << 18;

  private final List<long[]> batches = new ArrayList<>();
  private Longs latest = new Longs();

  static long site(int position, Strand strand, int modification, int steps) {
    long reverse = strand == Strand.REVERSE ? 1 : 0;
    return (long) position << Integer.SIZE
        | (long) modification << MODIFICATION_SHIFT
        | reverse << SCORE_BITS
        | steps;
  }

  static int position(long site) {
    return (int) (site >>> Integer.SIZE);
  }

  static Strand strand(long site) {
    return (site >>> SCORE_BITS & 1) == 0 ? Strand.FORWARD : Strand.REVERSE;
  }

  static int modification(long site) {
    return (int) site >>> MODIFICATION_SHIFT;
  }

  static int steps(long site) {
    return (int) site & ((1 << SCORE_BITS) - 1);
  }

  /** Of sorted sites, those with no higher score after them. */
  static long[] highest(long[] sorted) {
    int kept = 0;
    for (int i = 0; i < sorted.length; i++) {
      if (i + 1 == sorted.length || sorted[i] >>> SCORE_BITS != sorted[i + 1] >>> SCORE_BITS) {
        sorted[kept++] = sorted[i];
      }
    }
    return Arrays.copyOf(sorted, kept);
  }

  void addAll(long[] sites) {
    for (long site : sites) {
      latest.add(site);
    }
    if (latest.size() >= BATCH) {
      seal();
    }
  }

  /** All the sites, each modification's number replaced by its entry in {@code ranks}. */
  long[] sorted(int[] ranks) {
    seal();
    long[] all = batches.stream().flatMapToLong(Arrays::stream).toArray();
    Arrays.setAll(
        all,
        i -> site(position(all[i]), strand(all[i]), ranks[modification(all[i])], steps(all[i])));
    Arrays.sort(all);
    return highest(all);
  }

  private void seal() {
    batches.add(highest(latest.sorted()));
    latest = new Longs();
  }
}
