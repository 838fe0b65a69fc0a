package org.methylstream.genome;

import org.jspecify.annotations.Nullable;
import org.methylstream.sequence.read.SequenceRecord;

/**
 * A record to be scored, 5' to 3'.
 *
 * @param locus null where its place in the genome is not known
 */
public record Rna(SequenceRecord record, @Nullable Locus locus) {}
