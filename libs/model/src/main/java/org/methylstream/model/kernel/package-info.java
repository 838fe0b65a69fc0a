/** Scores the plain forms that every learner is exported to, a tile of sites at a time. */
@NullMarked
package org.methylstream.model.kernel;

import org.jspecify.annotations.NullMarked;
