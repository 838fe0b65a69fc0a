/** Opens a user's file, plain or gzip, and reads it as numbered lines of bytes. */
@NullMarked
package org.methylstream.sequence.text;

import org.jspecify.annotations.NullMarked;
