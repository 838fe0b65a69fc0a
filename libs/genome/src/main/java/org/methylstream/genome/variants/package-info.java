/** Finds the calls that the single-base variants of a VCF file create or destroy. */
@NullMarked
package org.methylstream.genome.variants;

import org.jspecify.annotations.NullMarked;
