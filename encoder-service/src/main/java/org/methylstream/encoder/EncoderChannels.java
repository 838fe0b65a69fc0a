package org.methylstream.encoder;

import io.quarkus.runtime.Startup;
import jakarta.inject.Singleton;
import java.util.concurrent.CompletionStage;
import org.apache.kafka.clients.consumer.ConsumerRecords;
import org.eclipse.microprofile.reactive.messaging.Incoming;
import org.methylstream.messages.Lane;
import org.methylstream.service.Intake;
import org.methylstream.service.Lanes;

/** The encoder stage's incoming channels, one for each lane. */
@Singleton
@Startup
final class EncoderChannels {
  private final Intake quick;
  private final Intake stream;
  private final Intake bulk;

  EncoderChannels(Lanes lanes, EncoderStage stage) {
    quick = lanes.open(stage, Lane.QUICK);
    stream = lanes.open(stage, Lane.STREAM);
    bulk = lanes.open(stage, Lane.BULK);
  }

  @Incoming("chunks-quick")
  CompletionStage<Void> quick(ConsumerRecords<byte[], byte[]> batch) {
    return quick.take(batch);
  }

  @Incoming("chunks-stream")
  CompletionStage<Void> stream(ConsumerRecords<byte[], byte[]> batch) {
    return stream.take(batch);
  }

  @Incoming("chunks-bulk")
  CompletionStage<Void> bulk(ConsumerRecords<byte[], byte[]> batch) {
    return bulk.take(batch);
  }
}
