/** The HTTP face of the pipeline. It cuts input into chunks and puts their replies in order. */
@NullMarked
package org.methylstream.gateway;

import org.jspecify.annotations.NullMarked;
