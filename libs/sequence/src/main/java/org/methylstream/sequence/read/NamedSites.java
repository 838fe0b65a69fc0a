package org.methylstream.sequence.read;

/**
 * A record of which only some positions are to be scored.
 *
 * @param positions 0-based and ascending
 */
public record NamedSites(SequenceRecord record, int[] positions) {}
