/** Downloads public data from pinned commits. */
@NullMarked
package org.methylstream.learning.fetch;

import org.jspecify.annotations.NullMarked;
