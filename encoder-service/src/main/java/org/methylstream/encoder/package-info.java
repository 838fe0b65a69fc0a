/** The first stage as a service: chunks and producers' sequences in, features out. */
@NullMarked
package org.methylstream.encoder;

import org.jspecify.annotations.NullMarked;
