/** The third stage as a service: base models' scores in, rows out. */
@NullMarked
package org.methylstream.meta;

import org.jspecify.annotations.NullMarked;
