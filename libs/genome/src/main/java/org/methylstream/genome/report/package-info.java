/** Turns a scan's answers into the table or the genome track that the user asked for. */
@NullMarked
package org.methylstream.genome.report;

import org.jspecify.annotations.NullMarked;
