/** The report that sums up a scan. */
@NullMarked
package org.methylstream.reports.scan;

import org.jspecify.annotations.NullMarked;
