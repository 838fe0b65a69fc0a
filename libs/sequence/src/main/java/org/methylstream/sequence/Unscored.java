package org.methylstream.sequence;

/**
 * A site that the user named and that could not be scored.
 *
 * @param record the record's number in its input, from 0
 * @param position 1-based, in that record
 */
public record Unscored(String sequence, long record, long position, String model, Skip skip) {}
