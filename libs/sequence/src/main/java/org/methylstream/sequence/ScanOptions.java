package org.methylstream.sequence;

/**
 * What a user asks of a scan, through any interface.
 *
 * @param all whether every scored site gets a row, and not only calls and named sites
 * @param window whether rows carry their window's bases
 */
public record ScanOptions(boolean all, CutOff cutOff, Edges edges, boolean window) {
  public static final ScanOptions DEFAULT =
      new ScanOptions(false, CutOff.DEFAULT, Edges.SKIP, false);
}
