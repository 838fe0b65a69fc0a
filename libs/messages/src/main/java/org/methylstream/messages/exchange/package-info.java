/**
 * The asking side of the pipeline, for the gateway and the command line: chunks out, replies in.
 */
@NullMarked
package org.methylstream.messages.exchange;

import org.jspecify.annotations.NullMarked;
