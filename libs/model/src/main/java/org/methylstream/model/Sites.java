package org.methylstream.model;

import org.methylstream.sequence.Chunk;

/**
 * A chunk with its sites marked.
 *
 * @param marks one for each base, from 0 to 7: whether it is a site, and its filter or why it is
 *     skipped
 */
public record Sites(Chunk chunk, byte[] marks) {
  /** How many of them are scored. */
  public int scored() {
    int scored = 0;
    for (byte mark : marks) {
      scored += Mark.isScored(mark) ? 1 : 0;
    }
    return scored;
  }
}
