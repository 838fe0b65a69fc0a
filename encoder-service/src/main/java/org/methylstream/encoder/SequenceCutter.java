package org.methylstream.encoder;

import static java.nio.charset.StandardCharsets.UTF_8;

import jakarta.inject.Singleton;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.methylstream.messages.Lane;
import org.methylstream.messages.Origins;
import org.methylstream.messages.Tickets;
import org.methylstream.messages.WorkFormat;
import org.methylstream.messages.request.Parameters;
import org.methylstream.messages.wire.ModelRef;
import org.methylstream.messages.wire.Origin;
import org.methylstream.messages.wire.Ticket;
import org.methylstream.messages.wire.Work;
import org.methylstream.model.Model;
import org.methylstream.model.ModelCatalogue;
import org.methylstream.sequence.TooLargeException;
import org.methylstream.service.Handler;
import org.methylstream.service.Models;
import org.methylstream.service.StageMeter;

/** Cuts a producer's message into chunks, and encodes each as a part of its answer. */
@Singleton
final class SequenceCutter implements Handler {
  private final Models models;
  private final EncoderStage stage;
  private final StageMeter meter;
  private final QuickAllowance allowance = new QuickAllowance();

  SequenceCutter(Models models, EncoderStage stage, StageMeter meter) {
    this.models = models;
    this.stage = stage;
    this.meter = meter;
  }

  @Override
  public void handle(
      ConsumerRecord<byte[], byte[]> record, Consumer<ProducerRecord<byte[], byte[]>> out) {
    Origin origin = Origins.of(record);
    if (origin.getSerializedSize() > Origins.MOST_BYTES) {
      throw new TooLargeException(
          "the key and headers take more than the limit of " + Origins.MOST_BYTES + " bytes");
    }
    Parameters asked = Parameters.parse(name -> headers(record, name));
    Message message = new Message(record.value());
    for (Model model :
        asked.models().stream().map(name -> models.awaitNamed(name, record)).distinct().toList()) {
      ModelRef reference = Tickets.refer(model);
      // Every part says how many there are, and the chunks may be too many to hold.
      LongSummaryStatistics bases = new LongSummaryStatistics();
      message.cut(model, asked.options(), (chunk, _) -> bases.accept(chunk.bases().length));
      Lane lane = allowance.lane(reference, bases.getSum());
      Ticket.Builder ticket =
          Ticket.newBuilder()
              .setRequest(Origins.source(record))
              .setModel(reference)
              .setOptions(Tickets.pack(asked.options()))
              .setOrigin(origin.toBuilder().setParts(bases.getCount()));
      message.cut(
          model,
          asked.options(),
          (chunk, number) -> {
            Work work = WorkFormat.of(chunk).setTicket(ticket.setChunk(number)).build();
            out.accept(meter.run(stage, work, model, lane));
          });
    }
  }

  @Override
  public Optional<Ticket> asker(ConsumerRecord<byte[], byte[]> record) {
    String name = headers(record, "model").stream().findFirst().orElse(ModelCatalogue.DEFAULT);
    ModelRef.Builder model =
        ModelRef.newBuilder().setName(models.named(name).map(Model::name).orElse(""));
    return Optional.of(
        Ticket.newBuilder()
            .setRequest(Origins.source(record))
            .setModel(model)
            .setOrigin(Origins.of(record))
            .build());
  }

  private static List<String> headers(ConsumerRecord<byte[], byte[]> record, String name) {
    return Stream.of(record.headers().toArray())
        .filter(header -> header.key().equals(name) && header.value() != null)
        .map(header -> new String(header.value(), UTF_8))
        .toList();
  }
}
