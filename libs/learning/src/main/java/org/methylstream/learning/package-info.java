/** Trains stacks: base models fold by fold, the meta-model on their scores, and the calibration. */
@NullMarked
package org.methylstream.learning;

import org.jspecify.annotations.NullMarked;
