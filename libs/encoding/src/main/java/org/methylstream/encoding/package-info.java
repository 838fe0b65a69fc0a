/** The encodings: each turns a window into named features, every one a table over a byte column. */
@NullMarked
package org.methylstream.encoding;

import org.jspecify.annotations.NullMarked;
