package org.methylstream.meta;

import jakarta.inject.Singleton;
import org.methylstream.messages.Lane;
import org.methylstream.messages.Outcomes;
import org.methylstream.messages.Tickets;
import org.methylstream.messages.Topics;
import org.methylstream.messages.WorkFormat;
import org.methylstream.messages.wire.Step;
import org.methylstream.messages.wire.Ticket;
import org.methylstream.messages.wire.Work;
import org.methylstream.model.Model;
import org.methylstream.sequence.Answer;
import org.methylstream.service.Stage;

/** Combines a chunk's scores into rows, and sends them to whoever asked. */
@Singleton
final class MetaStage implements Stage {
  private final Outcomes outcomes;

  MetaStage(Topics topics) {
    outcomes = new Outcomes(topics);
  }

  @Override
  public String name() {
    return "meta";
  }

  @Override
  public Step step() {
    return Step.SCORES;
  }

  @Override
  public Result apply(Work work, Model model, Lane lane) {
    Ticket ticket = work.getTicket();
    Answer answer = model.combine(WorkFormat.scores(work), Tickets.unpack(ticket.getOptions()));
    return new Result(outcomes.answer(ticket, answer), answer.tally().scored());
  }
}
