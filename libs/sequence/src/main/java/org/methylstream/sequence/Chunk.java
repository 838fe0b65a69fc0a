package org.methylstream.sequence;

import java.util.List;

/**
 * The unit of work: pieces of one or more records, in input order.
 *
 * @param bases the pieces' bases back to back, as {@link Bases} codes
 */
public record Chunk(List<Piece> pieces, byte[] bases) {}
