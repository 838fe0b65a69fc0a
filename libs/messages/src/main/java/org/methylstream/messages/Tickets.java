package org.methylstream.messages;

import java.util.List;
import org.methylstream.messages.wire.ModelRef;
import org.methylstream.messages.wire.Options;
import org.methylstream.messages.wire.Ticket;
import org.methylstream.messages.wire.Work;
import org.methylstream.model.Model;
import org.methylstream.sequence.Chunk;
import org.methylstream.sequence.CutOff;
import org.methylstream.sequence.Edges;
import org.methylstream.sequence.ScanOptions;

/** Options and models as a ticket holds them. */
public final class Tickets {
  private Tickets() {}

  public static ModelRef refer(Model model) {
    return ModelRef.newBuilder()
        .setName(model.name())
        .setHash(model.hash())
        .setFlank(model.flank())
        .setBytesPerSite(model.bytesPerSite())
        .build();
  }

  public static Options pack(ScanOptions options) {
    Options.Builder packed =
        Options.newBuilder()
            .setAll(options.all())
            .setPadEdges(options.edges() == Edges.PAD)
            .setWindow(options.window());
    return switch (options.cutOff()) {
      case CutOff.MaxP(double limit) -> packed.setMaxP(limit).build();
      case CutOff.MinScore(double limit) -> packed.setMinScore(limit).build();
    };
  }

  public static ScanOptions unpack(Options options) {
    CutOff cutOff =
        switch (options.getCutOffCase()) {
          case MAX_P -> new CutOff.MaxP(options.getMaxP());
          case MIN_SCORE -> new CutOff.MinScore(options.getMinScore());
          case CUTOFF_NOT_SET -> throw Wire.malformed("it has no cut-off");
        };
    Edges edges = options.getPadEdges() ? Edges.PAD : Edges.SKIP;
    return new ScanOptions(options.getAll(), cutOff, edges, options.getWindow());
  }

  /** Work that asks which model has this name. It has no destination yet. */
  public static Work inquiry(String request, String name) {
    Ticket.Builder ticket =
        Ticket.newBuilder().setRequest(request).setModel(ModelRef.newBuilder().setName(name));
    return WorkFormat.of(new Chunk(List.of(), new byte[0])).setTicket(ticket).build();
  }

  /** Whether the ticket only asks which model has a name. */
  public static boolean isInquiry(Ticket ticket) {
    return ticket.getModel().getHash().isEmpty();
  }
}
