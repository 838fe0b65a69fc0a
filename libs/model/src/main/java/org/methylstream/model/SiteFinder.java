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
  private static final int[] NONE = {};

  private final int flank;
  private final int[] centre;
  private final boolean adapterFilter;

  /** By base code. An unknown letter may be a site, so it is counted as one that is skipped. */
  private final boolean[] isSite = {false, false, false, false, true};

  /** By base code, the mark of a base whose window runs off its record. */
  private final byte[] offEnd = new byte[isSite.length];

  /**
   * Prepares for one model.
   *
   * @param bases the letters of the centre bases that are sites
   */
  public SiteFinder(int window, String bases, boolean adapterFilter) {
    this.flank = window / 2;
    this.centre = new int[] {flank};
    this.adapterFilter = adapterFilter;
    for (byte base : Bases.codes(bases)) {
      isSite[base] = true;
    }
    for (int base = 0; base < isSite.length; base++) {
      offEnd[base] = (isSite[base] ? Mark.OFF_END : Mark.CONTEXT).code();
    }
  }

  public Sites find(Chunk chunk, Edges edges) {
    Marker marker = new Marker(chunk.bases(), edges);
    for (Piece piece : chunk.pieces()) {
      marker.mark(piece);
    }
    return new Sites(chunk, marker.marks);
  }

  /** The positions in a piece that the user named, by themselves or by giving a window alone. */
  int[] named(Piece piece) {
    int[] named = piece.named();
    if (named != null) {
      return named;
    }
    return piece.length() == 2 * flank + 1 && piece.isWholeRecord() ? centre : NONE;
  }

  /** Marks a chunk's pieces, one after another. */
  private final class Marker {
    private final byte[] bases;
    private final byte[] marks;
    private final Edges edges;
    private int start;
    private int end;

    /** The first unknown letter from the start of the last window on, or the end of the bases. */
    private int unknown = -1;

    Marker(byte[] bases, Edges edges) {
      this.bases = bases;
      this.marks = new byte[bases.length];
      this.edges = edges;
    }

    void mark(Piece piece) {
      start = end;
      end = start + piece.length();
      boolean scanned = piece.named() == null;
      if (scanned) {
        scan(start + piece.from(), start + piece.to());
      }
      for (int position : named(piece)) {
        int site = start + position;
        if (!isSite[bases[site]]) {
          marks[site] = Mark.OTHER_BASE.code();
        } else if (!scanned) {
          marks[site] = markOf(site).code();
        }
      }
    }

    /** Most sites of reads and of separate windows are too near an end, so those go quickly. */
    private void scan(int from, int to) {
      int inner = edges == Edges.PAD ? from : Math.clamp(start + flank, from, to);
      int outer = edges == Edges.PAD ? to : Math.clamp(end - flank, inner, to);
      skip(from, inner);
      for (int site = inner; site < outer; site++) {
        if (isSite[bases[site]]) {
          marks[site] = markOf(site).code();
        }
      }
      skip(outer, to);
    }

    private void skip(int from, int to) {
      for (int site = from; site < to; site++) {
        marks[site] = offEnd[bases[site]];
      }
    }

    /** Sites come in ascending order. */
    private Mark markOf(int site) {
      boolean runsOff = site - flank < start || site + flank >= end;
      if (runsOff && edges == Edges.SKIP) {
        return Mark.OFF_END;
      }
      int first = Math.max(start, site - flank);
      if (unknown < first) {
        unknown = nextUnknown(bases, first);
      }
      if (unknown < Math.min(end, site + flank + 1)) {
        return Mark.AMBIGUOUS;
      }
      if (runsOff) {
        return Mark.EDGE;
      }
      return adapterFilter && Adapter.follows(bases, site) ? Mark.ADAPTER : Mark.PASS;
    }
  }

  private static int nextUnknown(byte[] bases, int from) {
    for (int i = from; i < bases.length; i++) {
      if (bases[i] == Bases.OTHER) {
        return i;
      }
    }
    return bases.length;
  }

  /** The windows of the scored sites. Padded ones are written out after the chunk's own bases. */
  public Windows windows(Sites sites) {
    byte[] bases = sites.chunk().bases();
    byte[] marks = sites.marks();
    int[] positions = sites.positions();
    int[] starts = new int[positions.length];
    ByteArrayOutputStream padded = new ByteArrayOutputStream();
    int next = 0;
    int start = 0;
    for (Piece piece : sites.chunk().pieces()) {
      int end = start + piece.length();
      for (; next < starts.length && positions[next] < end; next++) {
        int site = positions[next];
        starts[next] = site - flank;
        if (marks[site] == Mark.EDGE.code()) {
          starts[next] = bases.length + padded.size();
          padded.writeBytes(window(bases, start, end, site));
        }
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
