/** Shapley values of each form that a learner is exported to. */
@NullMarked
package org.methylstream.explain.shap;

import org.jspecify.annotations.NullMarked;
