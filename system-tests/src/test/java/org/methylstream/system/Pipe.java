package org.methylstream.system;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Future;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.clients.producer.RecordMetadata;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.serialization.ByteArrayDeserializer;
import org.apache.kafka.common.serialization.ByteArraySerializer;
import org.methylstream.messages.Topics;
import org.methylstream.model.Model;
import org.methylstream.sequence.ScanOptions;
import org.methylstream.sequence.write.TableFormat;

/** A user's own producer and consumer, with Kafka's defaults, doing as docs/api.md says. */
final class Pipe implements AutoCloseable {
  static final Topics TOPICS = new Topics(Topics.DEFAULT_PREFIX);

  final List<ConsumerRecord<byte[], byte[]>> deadLetters = new ArrayList<>();
  int repeats;

  private final KafkaProducer<byte[], byte[]> producer;
  private final KafkaConsumer<byte[], byte[]> consumer;
  private final Map<String, Part> byId = new HashMap<>();
  private final Map<String, List<Part>> bySource = new HashMap<>();

  /** A record of {@code predictions}. */
  record Part(ConsumerRecord<byte[], byte[]> record, JsonNode json) {}

  Pipe(String brokers) {
    producer =
        new KafkaProducer<>(
            Map.of("bootstrap.servers", brokers),
            new ByteArraySerializer(),
            new ByteArraySerializer());
    consumer =
        new KafkaConsumer<>(
            Map.of("bootstrap.servers", brokers, "auto.offset.reset", "earliest"),
            new ByteArrayDeserializer(),
            new ByteArrayDeserializer());
    consumer.assign(
        Stream.of(TOPICS.predictions(), TOPICS.deadLetters())
            .flatMap(topic -> consumer.partitionsFor(topic, Node.PATIENCE).stream())
            .map(partition -> new TopicPartition(partition.topic(), partition.partition()))
            .toList());
  }

  /** Gives the record's source. Headers are NAME=VALUE. */
  Future<RecordMetadata> send(String topic, String key, byte[] value, String... headers) {
    ProducerRecord<byte[], byte[]> record = new ProducerRecord<>(topic, key.getBytes(UTF_8), value);
    Stream.of(headers)
        .map(header -> header.split("=", 2))
        .forEach(pair -> record.headers().add(pair[0], pair[1].getBytes(UTF_8)));
    return producer.send(record);
  }

  /** Sends sequences, and gives their source. */
  String produce(String key, String value, String... headers) throws Exception {
    return source(send(TOPICS.sequences(), key, value.getBytes(UTF_8), headers));
  }

  static String source(Future<RecordMetadata> sent) throws Exception {
    RecordMetadata place = sent.get();
    return place.topic() + "/" + place.partition() + "/" + place.offset();
  }

  boolean hasHeard(String source) {
    return bySource.containsKey(source);
  }

  /** Waits for the whole answer to one message under one model, in order. */
  List<Part> answer(String source) throws IOException {
    pollUntil(
        () ->
            hasHeard(source)
                && bySource.get(source).size()
                    == bySource.get(source).getFirst().json.path("parts").asInt());
    return bySource.get(source).stream()
        .sorted(Comparator.comparingInt(part -> part.json.path("part").asInt()))
        .toList();
  }

  void assertRows(String source, String fasta, ScanOptions options, Model... model)
      throws IOException {
    StringBuilder rows = new StringBuilder();
    for (Part part : answer(source)) {
      assertThat(part.json.has("error")).as(part.json::toString).isFalse();
      part.json.path("rows").forEach(row -> rows.append(row).append('\n'));
    }
    StringBuilder expected = new StringBuilder();
    for (String line :
        Scans.rows(
                TableFormat.JSONL, new ByteArrayInputStream(fasta.getBytes(UTF_8)), options, model)
            .lines()
            .toList()) {
      expected.append(Http.JSON.readTree(line)).append('\n');
    }
    Scans.assertSame(rows.toString(), expected.toString());
  }

  void pollUntil(BooleanSupplier done) throws IOException {
    Instant deadline = Instant.now().plus(Node.PATIENCE);
    while (!done.getAsBoolean()) {
      assertThat(Instant.now()).as("the wait for Kafka").isBefore(deadline);
      for (ConsumerRecord<byte[], byte[]> record : consumer.poll(Duration.ofMillis(100))) {
        take(record);
      }
    }
  }

  @Override
  public void close() {
    producer.close();
    consumer.close();
  }

  private void take(ConsumerRecord<byte[], byte[]> record) throws IOException {
    if (record.topic().equals(TOPICS.deadLetters())) {
      deadLetters.add(record);
      return;
    }
    Part part = new Part(record, Http.JSON.readTree(record.value()));
    Part earlier = byId.putIfAbsent(part.json.path("id").asText(), part);
    if (earlier == null) {
      bySource.computeIfAbsent(part.json.path("source").asText(), _ -> new ArrayList<>()).add(part);
    } else {
      assertThat(part.json).as("a repeated part").isEqualTo(earlier.json);
      repeats++;
    }
  }
}
