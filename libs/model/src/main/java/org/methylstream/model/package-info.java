/** A trained stack: its file, its card, and the three stages that turn a chunk into rows. */
@NullMarked
package org.methylstream.model;

import org.jspecify.annotations.NullMarked;
