/** Reads tables of labelled sequences as spreadsheets, R and pandas save them. */
@NullMarked
package org.methylstream.sequence.table;

import org.jspecify.annotations.NullMarked;
