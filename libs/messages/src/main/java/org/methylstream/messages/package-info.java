/** The topics, and the messages on them as bytes. It knows Kafka and Protobuf, not Quarkus. */
@NullMarked
package org.methylstream.messages;

import org.jspecify.annotations.NullMarked;
