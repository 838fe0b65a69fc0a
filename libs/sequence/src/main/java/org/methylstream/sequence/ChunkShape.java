package org.methylstream.sequence;

/**
 * How input is to be cut.
 *
 * @param flank the bases on either side of a site in the longest window of the scan's models
 * @param bases the most bases in a chunk, overlaps included
 */
public record ChunkShape(int flank, int bases) {}
