/** What goes into a scan and what comes out of it: chunks of bases, options, and rows. */
@NullMarked
package org.methylstream.sequence;

import org.jspecify.annotations.NullMarked;
