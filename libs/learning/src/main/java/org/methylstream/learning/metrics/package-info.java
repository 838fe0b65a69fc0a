/** How good scores are, and how sure one can be of that. */
@NullMarked
package org.methylstream.learning.metrics;

import org.jspecify.annotations.NullMarked;
