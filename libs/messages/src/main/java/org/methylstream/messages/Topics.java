package org.methylstream.messages;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.methylstream.messages.wire.Reply;
import org.methylstream.messages.wire.ReplyAddress;
import org.methylstream.messages.wire.Step;
import org.methylstream.messages.wire.Ticket;
import org.methylstream.messages.wire.Work;
import org.methylstream.sequence.InputException;

/** The names of one installation's topics. */
public record Topics(String prefix) {
  public static final String DEFAULT_PREFIX = "methylstream";

  public Topics {
    if (!prefix.matches("[\\w.-]{1,200}")) {
      throw new InputException(
          "a topic prefix takes up to 200 letters, digits, dots, dashes and underscores, not "
              + InputException.quote(prefix));
    }
  }

  public String sequences() {
    return prefix + ".sequences";
  }

  public String predictions() {
    return prefix + ".predictions";
  }

  public String deadLetters() {
    return prefix + ".dead-letters";
  }

  public String replies() {
    return prefix + ".replies";
  }

  public String jobs() {
    return prefix + ".jobs";
  }

  public String jobResults() {
    return prefix + ".job-results";
  }

  public String work(Step step, Lane lane) {
    return prefix + "." + step.name().toLowerCase(Locale.ROOT) + "." + lane.label();
  }

  /** Every topic that feeds a stage with {@link Work}. */
  public List<String> work() {
    return Stream.of(Step.CHUNKS, Step.FEATURES, Step.SCORES)
        .flatMap(step -> Stream.of(Lane.values()).map(lane -> work(step, lane)))
        .toList();
  }

  public String of(ReplyAddress address) {
    return address.getJob() ? jobResults() : replies();
  }

  /** Keyed by chunk, so that one request spreads over all partitions. */
  public ProducerRecord<byte[], byte[]> record(Work work, Lane lane) {
    Ticket ticket = work.getTicket();
    String key = ticket.getRequest() + "/" + ticket.getChunk() + "/" + ticket.getSlot();
    return new ProducerRecord<>(
        work(work.getStep(), lane), key.getBytes(UTF_8), work.toByteArray());
  }

  /** Keyed by request, so that a reader passes over others' replies without parsing them. */
  public ProducerRecord<byte[], byte[]> record(Reply reply, ReplyAddress address) {
    return new ProducerRecord<>(
        of(address),
        address.getPartition(),
        reply.getRequest().getBytes(UTF_8),
        reply.toByteArray());
  }
}
