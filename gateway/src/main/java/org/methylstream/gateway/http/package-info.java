/** HTTP as the routes see it: who may call, within which limits, and one call in blocking style. */
@NullMarked
package org.methylstream.gateway.http;

import org.jspecify.annotations.NullMarked;
