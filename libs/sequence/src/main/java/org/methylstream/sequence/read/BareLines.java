package org.methylstream.sequence.read;

import org.methylstream.sequence.text.Text;

/**
 * Tells one wrapped sequence from a list of sequences, which would give false windows if its lines
 * were joined. Wrapped lines are of one width, but for a shorter last one.
 */
final class BareLines {
  /** The papers' window. Nobody wraps at this width, and many list such windows one to a line. */
  private static final int WINDOW = 41;

  private final Text text;
  private long width;
  private boolean sawShorter;

  BareLines(Text text) {
    this.text = text;
  }

  void add(long bases) {
    if (bases == 0) {
      return;
    }
    if (width == 0) {
      width = bases;
    } else if (sawShorter || bases > width || width == WINDOW) {
      throw text.error(
          "these lines could be one sequence or several. Put a header such as '>name' above each"
              + " sequence");
    }
    sawShorter = bases < width;
  }
}
