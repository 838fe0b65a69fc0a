/** Writes a ranking's tables, its metrics and the report that shows them. */
@NullMarked
package org.methylstream.genes.report;

import org.jspecify.annotations.NullMarked;
