/** The command that scans sequences. */
@NullMarked
package org.methylstream.cli.predict;

import org.jspecify.annotations.NullMarked;
