/** Coordinates, strands and names: what ties a scored record to its place in a genome. */
@NullMarked
package org.methylstream.genome;

import org.jspecify.annotations.NullMarked;
