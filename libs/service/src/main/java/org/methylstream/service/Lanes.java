package org.methylstream.service;

import jakarta.inject.Singleton;
import java.util.Optional;
import java.util.function.Consumer;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.methylstream.messages.ChunkSizes;
import org.methylstream.messages.Lane;
import org.methylstream.messages.Tickets;
import org.methylstream.messages.Topics;
import org.methylstream.messages.WorkFormat;
import org.methylstream.messages.wire.Ticket;
import org.methylstream.messages.wire.Work;
import org.methylstream.model.Model;
import org.methylstream.sequence.InputException;

/** Runs a {@link Stage} on each lane's topic. */
@Singleton
public final class Lanes {
  private final Topics topics;
  private final Intakes intakes;
  private final Models models;
  private final Cluster cluster;
  private final StageMeter meter;

  Lanes(Topics topics, Intakes intakes, Models models, Cluster cluster, StageMeter meter) {
    this.topics = topics;
    this.intakes = intakes;
    this.models = models;
    this.cluster = cluster;
    this.meter = meter;
  }

  public Intake open(Stage stage, Lane lane) {
    return intakes.open(stage.name(), topics.work(stage.step(), lane), new OnLane(stage, lane));
  }

  /** A producer would wait for a partition that is not there, and hold up all that follows. */
  private boolean canBeAnswered(Ticket ticket) {
    if (!ticket.hasReply()) {
      return ticket.hasOrigin();
    }
    String topic = topics.of(ticket.getReply());
    long partition = Integer.toUnsignedLong(ticket.getReply().getPartition());
    if (partition >= cluster.partitions(topic)) {
      cluster.awaitFreshLook();
    }
    return partition < cluster.partitions(topic);
  }

  private final class OnLane implements Handler {
    private final Stage stage;
    private final Lane lane;

    OnLane(Stage stage, Lane lane) {
      this.stage = stage;
      this.lane = lane;
    }

    @Override
    public void handle(
        ConsumerRecord<byte[], byte[]> record, Consumer<ProducerRecord<byte[], byte[]>> out) {
      Work work = WorkFormat.parse(record.value(), stage.step());
      Ticket ticket = work.getTicket();
      if (!canBeAnswered(ticket)) {
        throw new InputException("the message is malformed: its answer has nowhere to go");
      }
      if (Tickets.isInquiry(ticket) && ticket.hasReply()) {
        out.accept(topics.record(models.answer(ticket), ticket.getReply()));
        return;
      }
      Model model = models.awaitExact(ticket.getModel(), record);
      ChunkSizes.requireFit(work, Tickets.refer(model));
      out.accept(meter.run(stage, work, model, lane));
    }

    @Override
    public Optional<Ticket> asker(ConsumerRecord<byte[], byte[]> record) {
      try {
        return Optional.of(WorkFormat.parse(record.value(), stage.step()).getTicket())
            .filter(Lanes.this::canBeAnswered);
      } catch (InputException unreadable) {
        return Optional.empty();
      }
    }
  }
}
