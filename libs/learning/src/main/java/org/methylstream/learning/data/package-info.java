/** Labelled windows: how they are read, cleaned, compared and fetched. */
@NullMarked
package org.methylstream.learning.data;

import org.jspecify.annotations.NullMarked;
