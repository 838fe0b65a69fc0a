package org.methylstream.service;

import java.util.Optional;
import java.util.function.Consumer;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.methylstream.messages.wire.Ticket;

/** What a stage does with the records of one topic. */
public interface Handler {
  /**
   * @param out takes each record that results, and blocks while too many are in flight
   * @throws RuntimeException if the record can never be processed
   */
  void handle(ConsumerRecord<byte[], byte[]> record, Consumer<ProducerRecord<byte[], byte[]>> out);

  /** Whose answer the record stands for, if that can be told, so that nobody waits in vain. */
  default Optional<Ticket> asker(ConsumerRecord<byte[], byte[]> record) {
    return Optional.empty();
  }
}
