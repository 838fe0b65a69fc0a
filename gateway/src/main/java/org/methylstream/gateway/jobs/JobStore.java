package org.methylstream.gateway.jobs;

import static java.util.Objects.requireNonNull;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import jakarta.inject.Singleton;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Semaphore;
import java.util.function.Function;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.TopicPartition;
import org.methylstream.gateway.http.Problem;
import org.methylstream.messages.KafkaAccess;
import org.methylstream.messages.PartitionScan;
import org.methylstream.messages.Topics;
import org.methylstream.messages.Wire;
import org.methylstream.messages.exchange.Pipeline;
import org.methylstream.messages.wire.Job;
import org.methylstream.service.Outbox;

/** Jobs in Kafka. What this replica remembers of them only saves it reading them again. */
@Singleton
final class JobStore {
  private static final int READERS_AT_ONCE = 8;
  private static final long CACHE_BYTES = 32 << 20;

  /** These readers seek, and a long or large fetch in flight would hold up the next. */
  private static final Map<String, Object> SEEKING =
      Map.of(
          "fetch.max.wait.ms",
          5,
          "max.partition.fetch.bytes",
          256 << 10,
          "default.api.timeout.ms",
          30_000);

  private final KafkaAccess kafka;
  private final Topics topics;
  private final Outbox outbox;
  private final TopicPartition jobs;
  private final Semaphore readers = new Semaphore(READERS_AT_ONCE, true);
  private final Cache<JobId, JobIndex> known =
      Caffeine.newBuilder()
          .maximumWeight(CACHE_BYTES)
          .weigher((JobId _, JobIndex index) -> index.bytes())
          .build();

  JobStore(KafkaAccess kafka, Topics topics, Outbox outbox) {
    this.kafka = kafka;
    this.topics = topics;
    this.outbox = outbox;
    jobs = new TopicPartition(topics.jobs(), 0);
  }

  /** A job with the place of its replies: a partition, from where it ends now. */
  Job.Builder place() {
    return withReader(
        reader -> {
          TopicPartition partition = KafkaAccess.anyPartition(reader, topics.jobResults());
          return Job.newBuilder()
              .setPartition(partition.partition())
              .setFirstOffset(end(reader, partition));
        });
  }

  JobId save(Job job) {
    JobId id =
        JobId.create(
            withReader(reader -> end(reader, jobs)), Instant.ofEpochMilli(job.getExpiresMillis()));
    Pipeline.join(
        outbox.send(
            new ProducerRecord<>(jobs.topic(), jobs.partition(), id.key(), job.toByteArray())));
    return id;
  }

  /** The job, with every reply that has come so far. */
  JobIndex find(JobId id) {
    if (id.expires().isBefore(Instant.now())) {
      throw new Problem(410, "the job expired at " + id.expires() + "; submit it again");
    }
    return withReader(
        reader -> {
          JobIndex index = known.getIfPresent(id);
          if (index == null) {
            index = new JobIndex(read(reader, id), topics);
            known.put(id, index);
          }
          index.catchUp(reader);
          return index;
        });
  }

  <T> T withReader(Function<KafkaConsumer<byte[], byte[]>, T> use) {
    readers.acquireUninterruptibly();
    try (KafkaConsumer<byte[], byte[]> reader = kafka.reader(SEEKING)) {
      return use.apply(reader);
    } finally {
      readers.release();
    }
  }

  private Job read(KafkaConsumer<byte[], byte[]> reader, JobId id) {
    byte[] key = id.key();
    for (PartitionScan scan = PartitionScan.from(reader, jobs, id.offset()); scan.hasNext(); ) {
      ConsumerRecord<byte[], byte[]> record = scan.next();
      if (Arrays.equals(record.key(), key)) {
        return Wire.job(record.value());
      }
    }
    throw JobId.unknown();
  }

  private static long end(KafkaConsumer<?, ?> reader, TopicPartition partition) {
    return requireNonNull(reader.endOffsets(List.of(partition)).get(partition));
  }
}
