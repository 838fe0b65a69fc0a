/** The command that says why a site has its score. */
@NullMarked
package org.methylstream.cli.explain;

import org.jspecify.annotations.NullMarked;
