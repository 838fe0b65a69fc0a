package org.methylstream.gateway.scan;

import jakarta.inject.Singleton;
import java.util.List;
import org.methylstream.gateway.http.Call;
import org.methylstream.gateway.http.Problem;
import org.methylstream.messages.Tickets;
import org.methylstream.messages.exchange.Plan;
import org.methylstream.messages.request.Parameters;
import org.methylstream.messages.wire.ModelRef;
import org.methylstream.sequence.InputException;
import org.methylstream.sequence.read.Chunker;
import org.methylstream.service.Models;

/** Turns a call's query into a plan, with the models as they are at this moment. */
@Singleton
public final class Plans {
  private final Models models;

  Plans(Models models) {
    this.models = models;
  }

  public Plan of(Call call) {
    call.allowOnly(Parameters.NAMES);
    Parameters asked = Parameters.parse(call.query()::getAll);
    if (models.all().isEmpty()) {
      throw new Problem(503, "the gateway has no model yet");
    }
    List<ModelRef> chosen =
        asked.models().stream()
            .map(name -> models.named(name).orElseThrow(() -> models.unknown(name)))
            .distinct()
            .map(Tickets::refer)
            .toList();
    return new Plan(call.id(), chosen, asked.options());
  }

  /**
   * Catches a body whose line breaks were lost, which would otherwise pass for one with no calls.
   */
  public static void requireBases(Chunker read) {
    if (read.records() > 0 && read.emptyRecords() == read.records()) {
      throw new InputException(
          "the body has a header and no bases. curl's -d drops line breaks; use --data-binary");
    }
  }
}
