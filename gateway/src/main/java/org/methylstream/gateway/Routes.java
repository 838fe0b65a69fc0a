package org.methylstream.gateway;

import io.vertx.core.Handler;
import io.vertx.core.http.HttpMethod;
import io.vertx.ext.web.Router;
import io.vertx.ext.web.RoutingContext;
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
  private static final String OTHER_METHOD = "this route takes another method; see /q/openapi";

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
    add(router, HttpMethod.POST, "/v1/predict", reception.handler("predict", predict));
    add(router, HttpMethod.POST, "/v1/explain", reception.handler("explain", explain));
    add(router, HttpMethod.POST, "/v1/chunks", reception.handler("chunks", chunks));
    add(router, HttpMethod.POST, "/v1/jobs", reception.handler("submit", submit));
    add(router, HttpMethod.GET, "/v1/jobs/:id", reception.handler("job", jobs::status));
    add(
        router,
        HttpMethod.GET,
        "/v1/jobs/:id/results",
        reception.handler("results", jobs::results));
    add(router, HttpMethod.GET, "/v1/models", reception.handler("models", this::cards));
    add(router, HttpMethod.GET, "/v1/models/:name", reception.handler("model", this::card));
    Map.of(
            400, "the address is malformed",
            404, "there is no such route; /q/openapi lists them",
            405, OTHER_METHOD)
        .forEach(
            (status, detail) ->
                router.errorHandler(
                    status, context -> reception.refuse(context, new Problem(status, detail))));
  }

  /** The page's files match every GET, so the router cannot tell a wrong method by itself. */
  private void add(Router router, HttpMethod method, String path, Handler<RoutingContext> handler) {
    router.route(method, path).handler(handler);
    router
        .route(path)
        .handler(
            context -> {
              context.response().putHeader("Allow", method.name());
              reception.refuse(context, new Problem(405, OTHER_METHOD));
            });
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
