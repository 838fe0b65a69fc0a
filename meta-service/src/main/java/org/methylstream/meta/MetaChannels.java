package org.methylstream.meta;

import io.quarkus.runtime.Startup;
import jakarta.inject.Singleton;
import java.util.concurrent.CompletionStage;
import org.apache.kafka.clients.consumer.ConsumerRecords;
import org.eclipse.microprofile.reactive.messaging.Incoming;
import org.methylstream.messages.Lane;
import org.methylstream.service.Intake;
import org.methylstream.service.Lanes;

/** The meta stage's incoming channels, one for each lane. */
@Singleton
@Startup
final class MetaChannels {
  private final Intake quick;
  private final Intake stream;
  private final Intake bulk;

  MetaChannels(Lanes lanes, MetaStage stage) {
    quick = lanes.open(stage, Lane.QUICK);
    stream = lanes.open(stage, Lane.STREAM);
    bulk = lanes.open(stage, Lane.BULK);
  }

  @Incoming("scores-quick")
  CompletionStage<Void> quick(ConsumerRecords<byte[], byte[]> batch) {
    return quick.take(batch);
  }

  @Incoming("scores-stream")
  CompletionStage<Void> stream(ConsumerRecords<byte[], byte[]> batch) {
    return stream.take(batch);
  }

  @Incoming("scores-bulk")
  CompletionStage<Void> bulk(ConsumerRecords<byte[], byte[]> batch) {
    return bulk.take(batch);
  }
}
