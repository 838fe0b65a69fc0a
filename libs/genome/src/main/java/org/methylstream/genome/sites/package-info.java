/** Narrows a scan to the positions of a BED file. */
@NullMarked
package org.methylstream.genome.sites;

import org.jspecify.annotations.NullMarked;
