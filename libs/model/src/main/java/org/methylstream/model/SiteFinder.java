package org.methylstream.model;

import java.io.ByteArrayOutputStream;
import java.util.Arrays;
import org.methylstream.encoding.Windows;
import org.methylstream.sequence.Bases;
import org.methylstream.sequence.Chunk;
import org.methylstream.sequence.Edges;
import org.methylstream.sequence.Piece;

/** Finds a model's sites in a chunk, and their windows. */
public final class SiteFinder {
  private final int flank;
  private final boolean adapterFilter;

  /** By base code. An unknown letter may be a site, so it is counted as one that is skipped. */
  private final boolean[] isSite = {false, false, false, false, true};

  /**
   * Prepares for one model.
   *
   * @param bases the letters of the centre bases that are sites
   */
  public SiteFinder(int window, String bases, boolean adapterFilter) {
    this.flank = window / 2;
    this.adapterFilter = adapterFilter;
    for (byte base : Bases.codes(bases)) {
      isSite[base] = true;
    }
  }

  public Sites find(Chunk chunk, Edges edges) {
    byte[] bases = chunk.bases();
    byte[] marks = new byte[bases.length];
    int[] others = countOthers(bases);
    int start = 0;
    for (Piece piece : chunk.pieces()) {
      int end = start + piece.length();
      int[] named = piece.named();
      int count = named == null ? piece.to() - piece.from() : named.length;
      for (int i = 0; i < count; i++) {
        int position = named == null ? piece.from() + i : named[i];
        int site = start + position;
        if (isSite[bases[site]]) {
          marks[site] = mark(bases, others, start, end, site, edges).code();
        } else if (isNamed(piece, position)) {
          marks[site] = Mark.OTHER_BASE.code();
        }
      }
      start = end;
    }
    return new Sites(chunk, marks);
  }

  /** Whether the user named this site, by its position or by giving its window alone. */
  boolean isNamed(Piece piece, int position) {
    return piece.named() != null
        || (position == flank && piece.length() == 2 * flank + 1 && piece.isWholeRecord());
  }

  /** How many unknown letters come before each position. */
  private static int[] countOthers(byte[] bases) {
    int[] others = new int[bases.length + 1];
    int count = 0;
    for (int i = 0; i < bases.length; i++) {
      count += bases[i] / Bases.OTHER;
      others[i + 1] = count;
    }
    return others;
  }

  private Mark mark(byte[] bases, int[] others, int start, int end, int site, Edges edges) {
    boolean offEnd = site - flank < start || site + flank >= end;
    if (offEnd && edges == Edges.SKIP) {
      return Mark.OFF_END;
    }
    if (others[Math.min(end, site + flank + 1)] > others[Math.max(start, site - flank)]) {
      return Mark.AMBIGUOUS;
    }
    if (offEnd) {
      return Mark.EDGE;
    }
    return adapterFilter && Adapter.follows(bases, site) ? Mark.ADAPTER : Mark.PASS;
  }

  /** The windows of the scored sites. Padded ones are written out after the chunk's own bases. */
  public Windows windows(Sites sites) {
    byte[] bases = sites.chunk().bases();
    byte[] marks = sites.marks();
    int[] starts = new int[sites.scored()];
    ByteArrayOutputStream padded = new ByteArrayOutputStream();
    int next = 0;
    int start = 0;
    for (Piece piece : sites.chunk().pieces()) {
      int end = start + piece.length();
      for (int site = start; site < end && next < starts.length; site++) {
        starts[next] = site - flank;
        if (marks[site] == Mark.EDGE.code()) {
          starts[next] = bases.length + padded.size();
          padded.writeBytes(window(bases, start, end, site));
        }
        next += Mark.isScored(marks[site]) ? 1 : 0;
      }
      start = end;
    }
    byte[] all = Arrays.copyOf(bases, bases.length + padded.size());
    System.arraycopy(padded.toByteArray(), 0, all, bases.length, padded.size());
    return new Windows(2 * flank + 1, all, starts);
  }

  /**
   * A site's window, with the piece from {@code start} to {@code end} mirrored where it runs off.
   */
  byte[] window(byte[] bases, int start, int end, int site) {
    byte[] window = new byte[2 * flank + 1];
    int period = Math.max(1, 2 * (end - start - 1));
    for (int i = 0; i < window.length; i++) {
      int position = Math.floorMod(site - start - flank + i, period);
      window[i] = bases[start + Math.min(position, period - position)];
    }
    return window;
  }
}
