/** Turns rows into the bytes of TSV, CSV or JSON Lines, the same for every interface. */
@NullMarked
package org.methylstream.sequence.write;

import org.jspecify.annotations.NullMarked;
