/** Recipes: the short YAML files that say what a stack is made of. */
@NullMarked
package org.methylstream.learning.recipe;

import org.jspecify.annotations.NullMarked;
