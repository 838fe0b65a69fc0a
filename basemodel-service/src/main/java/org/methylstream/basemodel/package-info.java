/** The second stage as a service: features in, every base model's scores out. */
@NullMarked
package org.methylstream.basemodel;

import org.jspecify.annotations.NullMarked;
