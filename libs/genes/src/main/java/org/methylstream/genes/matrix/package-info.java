/** The sparse matrix of genes and features that the sources are joined into. */
@NullMarked
package org.methylstream.genes.matrix;

import org.jspecify.annotations.NullMarked;
