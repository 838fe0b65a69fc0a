package org.methylstream.basemodel;

import io.quarkus.runtime.Startup;
import jakarta.inject.Singleton;
import java.util.concurrent.CompletionStage;
import org.apache.kafka.clients.consumer.ConsumerRecords;
import org.eclipse.microprofile.reactive.messaging.Incoming;
import org.methylstream.messages.Lane;
import org.methylstream.service.Intake;
import org.methylstream.service.Lanes;

/** The base-model stage's incoming channels, one for each lane. */
@Singleton
@Startup
final class BaseModelChannels {
  private final Intake quick;
  private final Intake stream;
  private final Intake bulk;

  BaseModelChannels(Lanes lanes, BaseModelStage stage) {
    quick = lanes.open(stage, Lane.QUICK);
    stream = lanes.open(stage, Lane.STREAM);
    bulk = lanes.open(stage, Lane.BULK);
  }

  @Incoming("features-quick")
  CompletionStage<Void> quick(ConsumerRecords<byte[], byte[]> batch) {
    return quick.take(batch);
  }

  @Incoming("features-stream")
  CompletionStage<Void> stream(ConsumerRecords<byte[], byte[]> batch) {
    return stream.take(batch);
  }

  @Incoming("features-bulk")
  CompletionStage<Void> bulk(ConsumerRecords<byte[], byte[]> batch) {
    return bulk.take(batch);
  }
}
