package org.methylstream.gateway.jobs;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.common.TopicPartition;
import org.methylstream.gateway.http.Problem;
import org.methylstream.messages.PartitionScan;
import org.methylstream.messages.ReplyFormat;
import org.methylstream.messages.ReplyRows;
import org.methylstream.messages.Topics;
import org.methylstream.messages.exchange.PipelineException;
import org.methylstream.messages.wire.Job;
import org.methylstream.messages.wire.Reply;
import org.methylstream.sequence.Tally;

/**
 * Where each of a job's replies lies. They arrive in any order, some twice, and among other jobs'.
 * A reply's number is its chunk's times the models, plus its model's slot.
 */
final class JobIndex {
  /** It bounds the index, at 12 bytes a reply. */
  static final int MOST_REPLIES = 1 << 20;

  private final Job job;
  private final TopicPartition partition;
  private final long[] offsets;

  /** 0 until the reply has come. */
  private final int[] sizes;

  private final BitSet failed = new BitSet();
  private String failure = "";
  private long nextOffset;
  private int answered;
  private Tally tally = Tally.NONE;

  /**
   * @param failure why a chunk failed, until a replay of its dead letter answers it
   */
  record Progress(int answered, int expected, Tally tally, Optional<String> failure) {
    boolean isDone() {
      return answered == expected;
    }
  }

  JobIndex(Job job, Topics topics) {
    this.job = job;
    partition = new TopicPartition(topics.jobResults(), job.getPartition());
    offsets = new long[Math.toIntExact(job.getChunks() * job.getModelsCount())];
    sizes = new int[offsets.length];
    nextOffset = job.getFirstOffset();
  }

  Job job() {
    return job;
  }

  int bytes() {
    return 4096 + (Long.BYTES + Integer.BYTES) * offsets.length;
  }

  synchronized Progress progress() {
    return new Progress(
        answered,
        offsets.length,
        tally,
        failed.isEmpty() ? Optional.empty() : Optional.of(failure));
  }

  synchronized void catchUp(KafkaConsumer<byte[], byte[]> reader) {
    if (offsets.length > 0
        && requireNonNull(reader.beginningOffsets(List.of(partition)).get(partition))
            > job.getFirstOffset()) {
      throw gone();
    }
    byte[] key = job.getRequest().getBytes(UTF_8);
    for (PartitionScan scan = PartitionScan.from(reader, partition, nextOffset);
        answered < offsets.length && scan.hasNext(); ) {
      ConsumerRecord<byte[], byte[]> record = scan.next();
      if (Arrays.equals(record.key(), key)) {
        ReplyFormat.read(record.value()).ifPresent(reply -> note(reply, record));
      }
      nextOffset = record.offset() + 1;
    }
  }

  /**
   * The replies of a job that is done, in order from number {@code first}: whole chunks, until they
   * pass so many bytes. They are fetched in the order in which they lie.
   */
  List<Reply> read(KafkaConsumer<byte[], byte[]> reader, int first, long bytes) {
    SortedMap<Long, Integer> wanted = new TreeMap<>();
    long left = bytes;
    for (int number = first;
        number < offsets.length && (left > 0 || number % job.getModelsCount() != 0);
        number++) {
      wanted.put(offsets[number], number - first);
      left -= sizes[number];
    }
    Reply[] replies = new Reply[wanted.size()];
    PartitionScan scan = PartitionScan.from(reader, partition, wanted.firstKey());
    wanted.forEach(
        (offset, place) ->
            replies[place] =
                ReplyFormat.parse(scan.skipTo(offset).orElseThrow(JobIndex::gone).value()));
    return List.of(replies);
  }

  private void note(Reply reply, ConsumerRecord<byte[], byte[]> record) {
    if (Long.compareUnsigned(reply.getChunk(), job.getChunks()) >= 0
        || Integer.compareUnsigned(reply.getSlot(), job.getModelsCount()) >= 0) {
      return;
    }
    int number = (int) reply.getChunk() * job.getModelsCount() + reply.getSlot();
    if (sizes[number] > 0) {
      return;
    }
    failed.set(number, reply.hasFailure());
    if (reply.hasFailure()) {
      failure = String.valueOf(PipelineException.of(reply.getFailure()).getMessage());
    } else {
      offsets[number] = record.offset();
      sizes[number] = record.value().length;
      tally = tally.plus(new ReplyRows(List.of(reply)).tally());
      answered++;
    }
  }

  private static Problem gone() {
    return new Problem(
        410, "the job has expired: Kafka no longer holds its results; submit it again");
  }
}
