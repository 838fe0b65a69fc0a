package org.methylstream.messages;

import com.google.protobuf.ByteString;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.header.Header;
import org.methylstream.messages.wire.Origin;
import org.methylstream.messages.wire.OriginHeader;

/** Carries a producer's key and headers from its input to its answer. */
public final class Origins {
  /** The most bytes of key and headers, which ride in every chunk of the input. */
  public static final int MOST_BYTES = 16 * 1024;

  private Origins() {}

  /** The origin of an input that has one part, as far as is known yet. */
  public static Origin of(ConsumerRecord<byte[], byte[]> input) {
    Origin.Builder origin = Origin.newBuilder().setParts(1);
    if (input.key() != null) {
      origin.setKey(ByteString.copyFrom(input.key()));
    }
    for (Header header : input.headers()) {
      OriginHeader.Builder kept = OriginHeader.newBuilder().setName(header.key());
      if (header.value() != null) {
        kept.setValue(ByteString.copyFrom(header.value()));
      }
      origin.addHeaders(kept);
    }
    return origin.build();
  }

  /** A record's topic, partition and offset. */
  public static String source(ConsumerRecord<?, ?> record) {
    return record.topic() + "/" + record.partition() + "/" + record.offset();
  }

  static ProducerRecord<byte[], byte[]> answer(Origin origin, String topic, byte[] value) {
    ProducerRecord<byte[], byte[]> answer =
        new ProducerRecord<>(topic, origin.hasKey() ? origin.getKey().toByteArray() : null, value);
    for (OriginHeader header : origin.getHeadersList()) {
      answer
          .headers()
          .add(header.getName(), header.hasValue() ? header.getValue().toByteArray() : null);
    }
    return answer;
  }
}
