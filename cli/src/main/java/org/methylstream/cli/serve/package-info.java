/** The commands that run or reach the services. */
@NullMarked
package org.methylstream.cli.serve;

import org.jspecify.annotations.NullMarked;
