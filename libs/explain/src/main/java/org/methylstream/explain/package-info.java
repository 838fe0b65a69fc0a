/** Why a stack gave a site its score. */
@NullMarked
package org.methylstream.explain;

import org.jspecify.annotations.NullMarked;
