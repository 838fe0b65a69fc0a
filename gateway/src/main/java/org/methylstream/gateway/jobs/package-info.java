/** Jobs: scans whose results wait in Kafka, where any replica finds them. */
@NullMarked
package org.methylstream.gateway.jobs;

import org.jspecify.annotations.NullMarked;
