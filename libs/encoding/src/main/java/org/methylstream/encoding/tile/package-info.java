/** Works out columns for about a thousand sites at a time, one byte a site. */
@NullMarked
package org.methylstream.encoding.tile;

import org.jspecify.annotations.NullMarked;
