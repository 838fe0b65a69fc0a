/** Ranks genes by how much they resemble a list of known ones, and checks the ranking. */
@NullMarked
package org.methylstream.genes;

import org.jspecify.annotations.NullMarked;
