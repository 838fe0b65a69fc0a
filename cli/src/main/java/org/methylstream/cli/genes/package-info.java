/** The command that ranks pathway genes. */
@NullMarked
package org.methylstream.cli.genes;

import org.jspecify.annotations.NullMarked;
