package org.methylstream.gateway.scan;

import jakarta.inject.Singleton;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.jboss.logging.Logger;
import org.methylstream.gateway.http.Call;
import org.methylstream.gateway.http.Endpoint;
import org.methylstream.gateway.http.Problem;
import org.methylstream.gateway.http.Uploads;
import org.methylstream.messages.ChunkSizes;
import org.methylstream.messages.Tickets;
import org.methylstream.messages.WorkFormat;
import org.methylstream.messages.exchange.Pipeline;
import org.methylstream.messages.wire.ModelRef;
import org.methylstream.messages.wire.Reply;
import org.methylstream.messages.wire.Step;
import org.methylstream.messages.wire.Ticket;
import org.methylstream.messages.wire.Work;
import org.methylstream.model.Model;
import org.methylstream.sequence.ChunkShape;
import org.methylstream.sequence.InputException;
import org.methylstream.sequence.TooLargeException;
import org.methylstream.sequence.read.ChunkDraft;
import org.methylstream.service.Models;

/**
 * {@code POST /v1/chunks}: one {@link Work} in, its {@link Reply} out. The command line cuts its
 * own input and calls this, so it has no limit of size and can repeat a chunk after a fault.
 */
@Singleton
public final class ChunkEndpoint implements Endpoint {
  private static final Logger LOG = Logger.getLogger(ChunkEndpoint.class);
  private static final int LARGEST = ChunkSizes.MOST_BASES + 2 * ChunkDraft.MOST_PIECE_BYTES;
  private static final int LONGEST_REQUEST = 64;

  private final Models models;
  private final Stages stages;
  private final Uploads uploads;

  ChunkEndpoint(Models models, Stages stages, Uploads uploads) {
    this.models = models;
    this.stages = stages;
    this.uploads = uploads;
  }

  @Override
  public void answer(Call call) throws IOException {
    Work work = WorkFormat.parse(uploads.receive(call, LARGEST).open().readAllBytes(), Step.CHUNKS);
    Ticket ticket = work.getTicket();
    Reply reply =
        Tickets.isInquiry(ticket) ? models.answer(ticket) : ask(call, checked(work, call));
    call.respond(200, "application/x-protobuf", reply.toByteArray());
  }

  /** Work that no stage will stall on or refuse, under an id that no other call can share. */
  private Work checked(Work work, Call call) {
    Ticket ticket = work.getTicket();
    Model model =
        models
            .withHash(ticket.getModel().getHash())
            .orElseThrow(
                () ->
                    new Problem(
                        503,
                        "this replica lacks that version of the model "
                            + InputException.quote(ticket.getModel().getName())));
    ModelRef reference = Tickets.refer(model);
    ChunkShape shape =
        ChunkSizes.forReplies(List.of(reference), Tickets.unpack(ticket.getOptions()));
    if (WorkFormat.chunk(work).bases().length > shape.bases()
        || ticket.getRequest().length() > LONGEST_REQUEST) {
      throw new TooLargeException("the chunk is too large for its model and options");
    }
    if (ticket.getChunk() == 0) {
      LOG.infof("gateway: request %s, chunk 0, model %s", ticket.getRequest(), model.name());
    }
    return work.toBuilder()
        .setTicket(
            ticket.toBuilder()
                .setModel(reference)
                .setRequest(ticket.getRequest() + "." + call.id()))
        .build();
  }

  private Reply ask(Call call, Work work) {
    CompletableFuture<Reply> reply = stages.pipeline().ask(work);
    call.onInterruption(reply::completeExceptionally);
    return Pipeline.join(reply);
  }
}
