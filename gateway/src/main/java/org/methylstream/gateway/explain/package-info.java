/** Explains sites in the gateway itself, since a few need no pipeline. */
@NullMarked
package org.methylstream.gateway.explain;

import org.jspecify.annotations.NullMarked;
