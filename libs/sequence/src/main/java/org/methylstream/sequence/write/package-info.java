/** Turns rows into TSV, CSV or JSON Lines, and gets bytes safely to a file or a pipe. */
@NullMarked
package org.methylstream.sequence.write;

import org.jspecify.annotations.NullMarked;
