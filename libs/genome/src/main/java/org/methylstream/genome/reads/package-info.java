/** Reads a run's sequence files, SAM and BAM among them, as one series of records. */
@NullMarked
package org.methylstream.genome.reads;

import org.jspecify.annotations.NullMarked;
