/** Reads gene lists, alias tables, feature sources and networks as people save them. */
@NullMarked
package org.methylstream.genes.read;

import org.jspecify.annotations.NullMarked;
