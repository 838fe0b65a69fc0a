/** The commands that make, test and describe models. */
@NullMarked
package org.methylstream.cli.models;

import org.jspecify.annotations.NullMarked;
