package org.methylstream.messages.exchange;

import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import org.methylstream.messages.ChunkSizes;
import org.methylstream.messages.Tickets;
import org.methylstream.messages.WorkFormat;
import org.methylstream.messages.wire.ModelRef;
import org.methylstream.messages.wire.ReplyAddress;
import org.methylstream.messages.wire.Ticket;
import org.methylstream.messages.wire.Work;
import org.methylstream.sequence.Chunk;
import org.methylstream.sequence.ChunkShape;
import org.methylstream.sequence.ScanOptions;

/**
 * One request, with its models fixed by hash so that a swap on the way never mixes versions.
 *
 * @param request its id, which is in every service's log and is no secret
 */
public record Plan(String request, List<ModelRef> models, ScanOptions options) {

  public static String newRequestId() {
    return UUID.randomUUID().toString();
  }

  public ChunkShape shape() {
    return ChunkSizes.forReplies(models, options);
  }

  /** The chunk once for each model. The tickets have no destination yet. */
  public List<Work> work(long number, Chunk chunk) {
    Work.Builder work = WorkFormat.of(chunk);
    Ticket.Builder ticket =
        Ticket.newBuilder().setRequest(request).setChunk(number).setOptions(Tickets.pack(options));
    List<Work> all = new ArrayList<>();
    for (ModelRef model : models) {
      all.add(work.setTicket(ticket.setSlot(all.size()).setModel(model)).build());
    }
    return all;
  }

  public static Work addressed(Work work, ReplyAddress address) {
    return work.toBuilder().setTicket(work.getTicket().toBuilder().setReply(address)).build();
  }
}
