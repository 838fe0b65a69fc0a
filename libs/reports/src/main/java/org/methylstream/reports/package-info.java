/** Self-contained HTML reports of any subject: sections of text, figures and tables. */
@NullMarked
package org.methylstream.reports;

import org.jspecify.annotations.NullMarked;
