package org.methylstream.gateway;

import io.vertx.ext.web.Router;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.util.Map;
import org.methylstream.gateway.explain.ExplainEndpoint;
import org.methylstream.gateway.http.Call;
import org.methylstream.gateway.http.Problem;
import org.methylstream.gateway.http.Reception;
import org.methylstream.gateway.jobs.JobEndpoints;
import org.methylstream.gateway.jobs.SubmitEndpoint;
import org.methylstream.gateway.scan.ChunkEndpoint;
import org.methylstream.gateway.scan.PredictEndpoint;
import org.methylstream.model.Model;
import org.methylstream.service.Models;

/** The routes of META-INF/openapi.yaml, and what answers each. */
@Singleton
final class Routes {
  private final Reception reception;
  private final Models models;

  Routes(Reception reception, Models models) {
    this.reception = reception;
    this.models = models;
  }

  void register(
      @Observes Router router,
      PredictEndpoint predict,
      ExplainEndpoint explain,
      ChunkEndpoint chunks,
      SubmitEndpoint submit,
      JobEndpoints jobs) {
    router.post("/v1/predict").handler(reception.handler("predict", predict));
    router.post("/v1/explain").handler(reception.handler("explain", explain));
    router.post("/v1/chunks").handler(reception.handler("chunks", chunks));
    router.post("/v1/jobs").handler(reception.handler("submit", submit));
    router.get("/v1/jobs/:id").handler(reception.handler("job", jobs::status));
    router.get("/v1/jobs/:id/results").handler(reception.handler("results", jobs::results));
    router.get("/v1/models").handler(reception.handler("models", this::cards));
    router.get("/v1/models/:name").handler(reception.handler("model", this::card));
    Map.of(
            400, "the address is malformed",
            404, "there is no such route; /q/openapi lists them",
            405, "this route takes another method; see /q/openapi")
        .forEach(
            (status, detail) ->
                router.errorHandler(
                    status, context -> reception.refuse(context, new Problem(status, detail))));
  }

  private void cards(Call call) throws IOException {
    call.json(200, models.all().stream().map(Model::card).toList());
  }

  private void card(Call call) throws IOException {
    String name = call.pathPart("name");
    Model model =
        models
            .named(name)
            .orElseThrow(() -> new Problem(404, String.valueOf(models.unknown(name).getMessage())));
    call.json(200, model.card());
  }
}
