package org.methylstream.sequence.read;

import java.util.Arrays;
import java.util.Iterator;
import org.jspecify.annotations.Nullable;
import org.methylstream.sequence.Chunk;
import org.methylstream.sequence.ChunkShape;
import org.methylstream.sequence.Piece;

/**
 * Packs the windows of named sites into chunks, and leaves out the rest of their records. Sites
 * whose windows touch share a piece. Records are numbered as they come, from 0.
 */
public final class SiteChunker extends Lookahead<Chunk> {
  private final Iterator<NamedSites> records;
  private final ChunkDraft draft;
  private final int flank;
  private NamedSites current = new NamedSites(new SequenceRecord("", new byte[0]), new int[0]);
  private long record = -1;
  private int next;

  public SiteChunker(Iterator<NamedSites> records, ChunkShape shape) {
    this.records = records;
    this.draft = new ChunkDraft(shape);
    this.flank = shape.flank();
  }

  @Override
  protected @Nullable Chunk make() {
    while (draft.fits(2 * flank + 1, 1) && hasSite()) {
      addPiece();
    }
    return draft.isEmpty() ? null : draft.take();
  }

  private boolean hasSite() {
    while (next == current.positions().length && records.hasNext()) {
      current = records.next();
      record++;
      next = 0;
    }
    return next < current.positions().length;
  }

  private void addPiece() {
    int[] positions = current.positions();
    byte[] bases = current.record().bases();
    int first = next++;
    int start = Math.max(0, positions[first] - flank);
    while (next < positions.length
        && positions[next] - positions[next - 1] <= 2 * flank + 1
        && draft.fits(positions[next] + flank + 1 - start, next + 1 - first)) {
      next++;
    }
    int end = Math.min(bases.length, positions[next - 1] + flank + 1);
    int[] named = new int[next - first];
    Arrays.setAll(named, i -> positions[first + i] - start);
    draft.append(bases, start, end);
    draft.add(
        new Piece(
            current.record().id(),
            record,
            start,
            end - start,
            named[0],
            named[named.length - 1] + 1,
            end == bases.length,
            named));
  }
}
