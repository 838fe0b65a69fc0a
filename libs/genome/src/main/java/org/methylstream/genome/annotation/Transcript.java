package org.methylstream.genome.annotation;

import org.methylstream.genome.Locus;

/**
 * A transcript of an annotation.
 *
 * @param id what its rows are called
 * @param accession another name that a FASTA file may give it, or the id again
 */
record Transcript(String id, String accession, Locus locus) {}
