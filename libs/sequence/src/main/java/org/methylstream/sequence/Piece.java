package org.methylstream.sequence;

import org.jspecify.annotations.Nullable;

/**
 * A stretch of one record. It answers for the sites from {@code from} to {@code to}, and holds at
 * least half a window of bases on either side of them, or as many as the record has. Coordinates
 * are 0-based and half-open.
 *
 * @param id the record's id
 * @param record the record's number in its input, from 0; ids may repeat
 * @param offset where the piece starts in the record
 * @param length how many bases it holds
 * @param from its first site, counted from the piece's start
 * @param to the end of its sites, counted from the piece's start
 * @param endsRecord whether its last base is the record's last
 * @param named the only sites to score, ascending and counted from the piece's start; null to scan
 */
public record Piece(
    String id,
    long record,
    long offset,
    int length,
    int from,
    int to,
    boolean endsRecord,
    int @Nullable [] named) {

  /** A whole record, to be scanned. */
  public static Piece whole(String id, long record, int length) {
    return new Piece(id, record, 0, length, 0, length, true, null);
  }

  public boolean isWholeRecord() {
    return offset == 0 && endsRecord;
  }
}
