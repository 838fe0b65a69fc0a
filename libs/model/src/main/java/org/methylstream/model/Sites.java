package org.methylstream.model;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.methylstream.sequence.Chunk;

/** A chunk with its sites marked. For one thread at a time. */
public final class Sites {
  private final Chunk chunk;
  private final byte[] marks;
  private int @Nullable [] positions;

  /**
   * @param marks one for each base, from 0 to 7: whether it is a site, and its filter or why it is
   *     skipped
   */
  public Sites(Chunk chunk, byte[] marks) {
    this.chunk = chunk;
    this.marks = marks;
  }

  public Chunk chunk() {
    return chunk;
  }

  public byte[] marks() {
    return marks;
  }

  /** How many of them are scored. */
  public int scored() {
    return positions().length;
  }

  /** Where the scored ones are among the chunk's bases. */
  int[] positions() {
    if (positions == null) {
      positions = findScored(marks);
    }
    return positions;
  }

  private static int[] findScored(byte[] marks) {
    int[] found = new int[marks.length];
    int count = 0;
    for (int i = 0; i < marks.length; i++) {
      found[count] = i;
      count += Mark.countScored(marks[i]);
    }
    return Arrays.copyOf(found, count);
  }

  int count(Mark mark) {
    int code = mark.code();
    int count = 0;
    for (byte other : marks) {
      count += ((other ^ code) - 1) >>> 31;
    }
    return count;
  }
}
