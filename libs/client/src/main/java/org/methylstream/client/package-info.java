/** Scans on running services, through a gateway or straight through Kafka. */
@NullMarked
package org.methylstream.client;

import org.jspecify.annotations.NullMarked;
