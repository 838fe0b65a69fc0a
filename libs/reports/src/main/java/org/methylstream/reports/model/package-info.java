/** The reports of training and evaluation, with the papers' figures. */
@NullMarked
package org.methylstream.reports.model;

import org.jspecify.annotations.NullMarked;
