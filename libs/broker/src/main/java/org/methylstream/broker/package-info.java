/** A real Kafka broker inside this process, for one machine and for tests. */
@NullMarked
package org.methylstream.broker;

import org.jspecify.annotations.NullMarked;
