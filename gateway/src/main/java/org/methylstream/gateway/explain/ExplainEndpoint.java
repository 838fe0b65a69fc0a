package org.methylstream.gateway.explain;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import io.quarkus.runtime.StartupEvent;
import jakarta.annotation.Priority;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Semaphore;
import org.methylstream.explain.Explainer;
import org.methylstream.explain.Explanation;
import org.methylstream.explain.SiteChoice;
import org.methylstream.gateway.http.Call;
import org.methylstream.gateway.http.Endpoint;
import org.methylstream.gateway.http.Uploads;
import org.methylstream.messages.request.Parameters;
import org.methylstream.model.Model;
import org.methylstream.model.ModelCatalogue;
import org.methylstream.sequence.CutOff;
import org.methylstream.sequence.Edges;
import org.methylstream.sequence.InputException;
import org.methylstream.sequence.Row;
import org.methylstream.sequence.ScanOptions;
import org.methylstream.sequence.TooLargeException;
import org.methylstream.sequence.read.Records;
import org.methylstream.service.Models;

/** {@code POST /v1/explain}. */
@Singleton
public final class ExplainEndpoint implements Endpoint {
  private static final List<String> PARAMETERS = List.of("model", "sequence", "position", "edges");
  private static final int MOST_BYTES = 1 << 20;
  private static final int MOST_SITES = 100;
  private static final int AT_ONCE = 8;
  private static final int BEFORE_THE_BROKER = 0;
  private static final int REHEARSALS = 5;

  /** A large stack's tables are not worth their memory until somebody asks. */
  private static final int MOST_REHEARSED_MEMBERS = 10;

  private final Models models;
  private final Uploads uploads;
  private final Semaphore places = new Semaphore(AT_ONCE);
  private final Cache<String, Explainer> byHash = Caffeine.newBuilder().maximumSize(16).build();

  /** {@code unscored} says in words which of the sites asked for have no score, and why. */
  record Answer(List<Explanation> explanations, List<String> unscored) {}

  ExplainEndpoint(Models models, Uploads uploads) {
    this.models = models;
    this.uploads = uploads;
  }

  @Override
  public void answer(Call call) throws IOException {
    call.allowOnly(PARAMETERS);
    Parameters asked = Parameters.parse(call.query()::getAll);
    if (asked.models().size() > 1 || call.query().getAll("sequence").size() > 1) {
      throw new InputException("name one model, and at most one sequence");
    }
    String name = asked.models().getFirst();
    Model model = models.named(name).orElseThrow(() -> models.unknown(name));
    SiteChoice choice =
        new SiteChoice(call.query().get("sequence"), positions(call), asked.options().edges());
    List<Row> rows = new ArrayList<>();
    List<String> unscored = new ArrayList<>();
    try (Records records = uploads.sequences(call, MOST_BYTES).get()) {
      call.hold(
          places,
          "the gateway is at its limit of " + AT_ONCE + " explanations at once; try again shortly");
      choice
          .rows(model, records, site -> add(unscored, site))
          .forEachRemaining(row -> add(rows, row));
    } catch (TooLargeException _) {
      throw tooLarge();
    }
    call.json(200, new Answer(explain(model, rows), unscored));
  }

  private List<Explanation> explain(Model model, List<Row> rows) {
    return rows.stream().map(byHash.get(model.hash(), _ -> new Explainer(model))::explain).toList();
  }

  /** Cold code takes most of a second, so the default model is explained during the start. */
  void rehearse(@Observes @Priority(BEFORE_THE_BROKER) StartupEvent event) {
    models
        .named(ModelCatalogue.DEFAULT)
        .filter(model -> model.card().baseModels().size() <= MOST_REHEARSED_MEMBERS)
        .ifPresent(model -> Thread.ofPlatform().daemon().start(() -> rehearse(model)));
  }

  private void rehearse(Model model) {
    String flank = "GAUC".repeat(model.flank()).substring(0, model.flank());
    String window = flank + model.card().bases().charAt(0) + flank;
    ScanOptions options = new ScanOptions(true, CutOff.DEFAULT, Edges.SKIP, true);
    for (int round = 0; round < REHEARSALS; round++) {
      Call.toJson(new Answer(explain(model, model.scan("", window, options).rows()), List.of()));
    }
  }

  private static List<Integer> positions(Call call) {
    List<Integer> positions = new ArrayList<>();
    for (String list : call.query().getAll("position")) {
      for (String position : list.split(",", -1)) {
        if (!position.strip().matches("\\d{1,9}")) {
          throw new InputException(
              "position must be a whole number, not " + InputException.quote(position));
        }
        add(positions, Integer.valueOf(position.strip()));
      }
    }
    return positions;
  }

  private static <T> void add(List<T> sites, T site) {
    if (sites.size() == MOST_SITES) {
      throw tooLarge();
    }
    sites.add(site);
  }

  private static TooLargeException tooLarge() {
    return new TooLargeException(
        "a request explains at most %d sites in %d bytes; choose some with sequence and position, send their windows alone, or use `methylstream explain`"
            .formatted(MOST_SITES, MOST_BYTES));
  }
}
