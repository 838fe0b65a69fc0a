package org.methylstream.sequence.table;

import org.methylstream.sequence.Bases;

/**
 * One row of a labelled table.
 *
 * @param line its line in the file, from 1
 * @param bases as {@link Bases} codes; never empty
 */
public record LabelledSequence(long line, byte[] bases, boolean positive) {}
