package org.methylstream.client;

import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.clients.producer.RecordMetadata;
import org.apache.kafka.common.KafkaException;
import org.methylstream.messages.KafkaAccess;
import org.methylstream.messages.Topics;
import org.methylstream.messages.exchange.Switchboard;
import org.methylstream.messages.wire.Reply;
import org.methylstream.messages.wire.Work;

/** The pipeline with no gateway: this process writes the chunks and reads the replies. */
record KafkaConnection(KafkaProducer<byte[], byte[]> producer, Switchboard switchboard)
    implements Connection {

  static KafkaConnection open(KafkaAccess kafka, Topics topics) {
    return kafka.explaining(
        () -> {
          KafkaProducer<byte[], byte[]> producer = kafka.producer();
          try {
            return new KafkaConnection(
                producer,
                new Switchboard(
                    kafka, topics, record -> send(producer, record), RemoteScanner.PATIENCE));
          } catch (KafkaException e) {
            producer.close(Duration.ZERO);
            throw e;
          }
        });
  }

  @Override
  public CompletableFuture<Reply> ask(Work work) {
    return switchboard.ask(work);
  }

  @Override
  public void close() {
    producer.close(Duration.ZERO);
    switchboard.close();
  }

  private static CompletableFuture<RecordMetadata> send(
      KafkaProducer<byte[], byte[]> producer, ProducerRecord<byte[], byte[]> record) {
    CompletableFuture<RecordMetadata> acknowledged = new CompletableFuture<>();
    var _ =
        producer.send(
            record,
            (place, failure) -> {
              if (failure == null) {
                acknowledged.complete(place);
              } else {
                acknowledged.completeExceptionally(failure);
              }
            });
    return acknowledged;
  }
}
