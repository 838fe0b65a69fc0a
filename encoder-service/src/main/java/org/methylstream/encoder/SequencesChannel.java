package org.methylstream.encoder;

import io.quarkus.runtime.Startup;
import jakarta.inject.Singleton;
import java.util.concurrent.CompletionStage;
import org.apache.kafka.clients.consumer.ConsumerRecords;
import org.eclipse.microprofile.reactive.messaging.Incoming;
import org.methylstream.messages.Topics;
import org.methylstream.service.Intake;
import org.methylstream.service.Intakes;

/** The public input topic. */
@Singleton
@Startup
final class SequencesChannel {
  private final Intake intake;

  SequencesChannel(Intakes intakes, Topics topics, EncoderStage stage, SequenceCutter cutter) {
    intake = intakes.open(stage.name(), topics.sequences(), cutter);
  }

  @Incoming("sequences")
  CompletionStage<Void> sequences(ConsumerRecords<byte[], byte[]> batch) {
    return intake.take(batch);
  }
}
