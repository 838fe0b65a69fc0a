/** Scores every gene with ensembles, fitted on balanced sets, that never saw it. */
@NullMarked
package org.methylstream.genes.rank;

import org.jspecify.annotations.NullMarked;
