/** Checks a ranking against what it was not fitted on: a network, gene sets and chance. */
@NullMarked
package org.methylstream.genes.check;

import org.jspecify.annotations.NullMarked;
