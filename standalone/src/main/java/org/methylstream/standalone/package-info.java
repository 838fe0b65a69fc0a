/** The four services and a broker in one JVM, for `serve` and `demo`. */
@NullMarked
package org.methylstream.standalone;

import org.jspecify.annotations.NullMarked;
