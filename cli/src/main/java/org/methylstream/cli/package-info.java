/** The command line: options, messages and exit status. */
@NullMarked
package org.methylstream.cli;

import org.jspecify.annotations.NullMarked;
