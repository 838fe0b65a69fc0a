/** The papers' experiments, as tables. */
@NullMarked
package org.methylstream.learning.experiment;

import org.jspecify.annotations.NullMarked;
