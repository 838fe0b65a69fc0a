/** Streams FASTA, FASTQ and bare sequences into chunks, without ever holding a whole record. */
@NullMarked
package org.methylstream.sequence.read;

import org.jspecify.annotations.NullMarked;
