package org.methylstream.genome.variants;

import org.methylstream.genome.Locus;

/**
 * A variant in one transcript. It is scored as two records: the excerpt around it as the reference
 * has it, with an even number, and then the same with the base changed.
 *
 * @param offset where the excerpt starts in the transcript, 0-based
 */
record Edit(Variant variant, Locus locus, int offset) {}
