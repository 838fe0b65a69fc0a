/** Reads GTF and GFF3, and finds their transcripts in a genome or a transcript FASTA. */
@NullMarked
package org.methylstream.genome.annotation;

import org.jspecify.annotations.NullMarked;
