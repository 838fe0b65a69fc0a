package org.methylstream.service;

import io.smallrye.common.annotation.Identifier;
import jakarta.enterprise.inject.Produces;
import jakarta.inject.Singleton;
import java.util.Map;
import org.methylstream.messages.KafkaAccess;
import org.methylstream.messages.Topics;

/** Makes beans of the plain classes of libs/messages. */
final class Wiring {
  @Produces
  @Singleton
  Topics topics(TopicSettings settings) {
    return new Topics(settings.prefix());
  }

  /** From the same {@code kafka.*} settings as the channels, SASL and TLS among them. */
  @Produces
  @Singleton
  KafkaAccess kafka(@Identifier("default-kafka-broker") Map<String, Object> settings) {
    return new KafkaAccess(settings);
  }
}
