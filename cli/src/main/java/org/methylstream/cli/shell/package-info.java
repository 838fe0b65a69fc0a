/** What the commands share of the user's surroundings: the terminal, and the files at risk. */
@NullMarked
package org.methylstream.cli.shell;

import org.jspecify.annotations.NullMarked;
