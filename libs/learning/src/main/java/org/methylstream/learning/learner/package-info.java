/** The learners. Each fits examples and exports the result to a form that the kernels score. */
@NullMarked
package org.methylstream.learning.learner;

import org.jspecify.annotations.NullMarked;
