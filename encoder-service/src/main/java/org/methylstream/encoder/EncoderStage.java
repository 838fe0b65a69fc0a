package org.methylstream.encoder;

import jakarta.inject.Singleton;
import org.methylstream.messages.Lane;
import org.methylstream.messages.Tickets;
import org.methylstream.messages.Topics;
import org.methylstream.messages.WorkFormat;
import org.methylstream.messages.wire.Step;
import org.methylstream.messages.wire.Work;
import org.methylstream.model.Features;
import org.methylstream.model.Model;
import org.methylstream.sequence.Edges;
import org.methylstream.service.Stage;

/** Finds a chunk's sites and encodes them. */
@Singleton
final class EncoderStage implements Stage {
  private final Topics topics;

  EncoderStage(Topics topics) {
    this.topics = topics;
  }

  @Override
  public String name() {
    return "encoder";
  }

  @Override
  public Step step() {
    return Step.CHUNKS;
  }

  @Override
  public Result apply(Work work, Model model, Lane lane) {
    Edges edges = Tickets.unpack(work.getTicket().getOptions()).edges();
    Features features = model.encode(WorkFormat.chunk(work), edges);
    return new Result(
        topics.record(WorkFormat.encoded(work, features), lane), features.sites().scored());
  }
}
