/** JMH benchmarks of the scoring kernels. */
@NullMarked
package org.methylstream.bench;

import org.jspecify.annotations.NullMarked;
