package org.methylstream.genome.variants;

import java.util.List;
import org.methylstream.genome.Locus;

/**
 * A variant in one transcript.
 *
 * @param offset where the pair's excerpt starts in the transcript, 0-based
 */
record Edit(Variant variant, String transcript, Locus locus, int offset, Pair pair) {
  /**
   * Two records: the excerpt around a variant as the reference has it, then with the base changed.
   * Isoforms with the same excerpt share one pair.
   *
   * @param number half the first record's
   * @param changes filled in by the table, once the pair is scored
   */
  record Pair(long number, List<Change> changes) {}
}
