package org.methylstream.sequence.read;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.methylstream.sequence.Chunk;
import org.methylstream.sequence.ChunkShape;
import org.methylstream.sequence.Piece;

/**
 * Packs short records into chunks and cuts long ones, so that each position is a site of exactly
 * one piece. A record no longer than a window is never cut, and an empty one gets no piece. The
 * chunks depend on the records and the shape alone, not on how the bytes arrived.
 */
public final class Chunker extends Lookahead<Chunk> {
  private final Records records;
  private final ChunkDraft draft;
  private final int flank;
  private long recordCount;
  private long emptyRecords;
  private boolean ended;

  /** The record that the last chunk cut, and where its {@link #overlap} starts. */
  private @Nullable String cutId;

  private long offset;
  private byte[] overlap = {};

  /** The caller closes the records. */
  public Chunker(Records records, ChunkShape shape) {
    this.records = records;
    this.draft = new ChunkDraft(shape);
    this.flank = shape.flank();
  }

  /** The records begun so far. */
  public long records() {
    return recordCount;
  }

  /** The records so far that had no bases. */
  public long emptyRecords() {
    return emptyRecords;
  }

  @Override
  protected @Nullable Chunk make() {
    if (cutId != null) {
      draft.append(overlap, 0, overlap.length);
      addPiece(cutId, overlap.length, flank);
    }
    // One base more than a window, so that the end of a record one window long is seen.
    while (!ended && draft.fits(2 * flank + 2, 0)) {
      String id = records.next();
      if (id == null) {
        ended = true;
      } else {
        recordCount++;
        offset = 0;
        addPiece(id, 0, 0);
      }
    }
    if (draft.isEmpty()) {
      return null;
    }
    Chunk chunk = draft.take();
    if (cutId != null) {
      byte[] bases = chunk.bases();
      overlap = Arrays.copyOfRange(bases, bases.length - 2 * flank, bases.length);
    }
    return chunk;
  }

  private void addPiece(String id, int carried, int from) {
    int length = carried + draft.append(records);
    if (length == 0 && offset == 0) {
      emptyRecords++;
      return;
    }
    boolean ends = draft.room() > 0;
    int to = ends ? length : length - flank;
    draft.add(new Piece(id, recordCount - 1, offset, length, from, to, ends, null));
    cutId = ends ? null : id;
    offset += length - 2L * flank;
  }
}
