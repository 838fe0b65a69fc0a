/** What a user sends over HTTP or Kafka: the parameters and the body, under stated limits. */
@NullMarked
package org.methylstream.messages.request;

import org.jspecify.annotations.NullMarked;
