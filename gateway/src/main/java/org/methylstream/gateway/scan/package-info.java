/** Scans whose client waits: the question, the way to the stages, and rows on their way back. */
@NullMarked
package org.methylstream.gateway.scan;

import org.jspecify.annotations.NullMarked;
