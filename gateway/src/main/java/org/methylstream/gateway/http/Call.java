package org.methylstream.gateway.http;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.PropertyNamingStrategies;
import io.vertx.core.MultiMap;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.HttpConnection;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.core.http.HttpServerResponse;
import io.vertx.core.http.HttpVersion;
import io.vertx.ext.web.RoutingContext;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Executor;
import java.util.concurrent.Semaphore;
import java.util.function.Consumer;
import org.jboss.logging.Logger;
import org.methylstream.messages.exchange.Plan;
import org.methylstream.sequence.InputException;

/** One request and its response, for a thread that may block. */
public final class Call {
  private static final Logger LOG = Logger.getLogger(Call.class);
  private static final ObjectMapper JSON =
      new ObjectMapper().setPropertyNamingStrategy(PropertyNamingStrategies.SNAKE_CASE);

  /** How long a refused client may go on sending, so that it gets as far as reading why. */
  private static final Duration LINGER = Duration.ofSeconds(30);

  private final String id = Plan.newRequestId();
  private final RoutingContext context;
  private final HttpServerRequest request;
  private final HttpServerResponse response;
  private final Executor threads;
  private final CompletableFuture<RuntimeException> interruption = new CompletableFuture<>();
  private final Deque<AutoCloseable> resources = new ArrayDeque<>();
  private boolean over;

  /** Must be made on the request's event loop. */
  Call(RoutingContext context, Executor threads) {
    this.context = context;
    this.threads = threads;
    request = context.request().pause();
    response =
        context
            .response()
            .putHeader("X-Request-Id", id)
            .putHeader("X-Content-Type-Options", "nosniff")
            .putHeader("Cache-Control", "no-store");
    context.addEndHandler(_ -> interrupt(Problem.hungUp()));
  }

  /** What the logs of all four services call this request. */
  public String id() {
    return id;
  }

  public Executor threads() {
    return threads;
  }

  /** Empty if the request lacks it. */
  public String header(String name) {
    return requireNonNullElse(request.getHeader(name), "");
  }

  public String pathPart(String name) {
    return requireNonNull(context.pathParam(name));
  }

  public MultiMap query() {
    return context.queryParams();
  }

  /** Refuses any other query parameter, since a misspelt one would be passed over in silence. */
  public void allowOnly(List<String> parameters) {
    for (String name : query().names()) {
      if (!parameters.contains(name)) {
        throw new InputException(
            "there is no parameter "
                + InputException.quote(name)
                + "; there are "
                + String.join(", ", parameters));
      }
    }
  }

  /** Runs the action when the client goes, or its upload is refused. */
  public void onInterruption(Consumer<RuntimeException> action) {
    var _ = interruption.thenAccept(action);
  }

  /** Keeps a permit until the call ends, or refuses the call. */
  public void hold(Semaphore permits, String otherwise) {
    if (!permits.tryAcquire()) {
      throw new Problem(429, otherwise);
    }
    closeAtEnd(permits::release);
  }

  public Call with(String header, String value) {
    response.putHeader(header, value);
    return this;
  }

  public void json(int status, Object value) throws IOException {
    respond(status, "application/json", toJson(value));
  }

  /** A response's body. */
  public static byte[] toJson(Object value) {
    try {
      return (JSON.writeValueAsString(value) + "\n").getBytes(UTF_8);
    } catch (JsonProcessingException e) {
      throw new UncheckedIOException(e);
    }
  }

  public void respond(int status, String type, byte[] body) {
    response.setStatusCode(status).putHeader("Content-Type", type).end(Buffer.buffer(body));
  }

  /** Sends part of a 200 response, and waits until the network has taken it. */
  public void stream(String type, byte[] part) {
    if (!response.headWritten()) {
      response.setChunked(true).putHeader("Content-Type", type);
    }
    CompletableFuture<Void> written =
        response.write(Buffer.buffer(part)).toCompletionStage().toCompletableFuture();
    try {
      written.join();
    } catch (CompletionException e) {
      throw Problem.hungUp();
    }
  }

  public void endStream() {
    response.end();
  }

  /** Without chunks, a response that breaks off looks like one that is whole. */
  public void requireChunks() {
    if (request.version() == HttpVersion.HTTP_1_0) {
      throw new Problem(505, "results need HTTP/1.1; behind nginx, set proxy_http_version 1.1");
    }
  }

  int status() {
    return response.getStatusCode();
  }

  void interrupt(RuntimeException reason) {
    interruption.complete(reason);
  }

  /** Gives the body's pieces to {@code pieces} one at a time, off the event loop. */
  void receive(Consumer<byte[]> pieces, Runnable end) {
    if (header("Expect").equalsIgnoreCase("100-continue")) {
      response.writeContinue();
    }
    request
        .exceptionHandler(_ -> interrupt(new Problem(400, "the body broke off")))
        .endHandler(_ -> end.run())
        .handler(
            buffer -> {
              request.pause();
              threads.execute(
                  () -> {
                    pieces.accept(buffer.getBytes());
                    request.resume();
                  });
            })
        .resume();
  }

  /** After the first row it is too late for a status, so the connection is broken instead. */
  void refuse(Problem problem) {
    try {
      if (response.closed() || response.ended()) {
        return;
      }
      if (response.headWritten()) {
        breakOff(problem);
        return;
      }
      if (problem.status() == 401) {
        with("WWW-Authenticate", "Bearer");
      } else if (problem.status() == 429 || problem.status() == 503) {
        with("Retry-After", "1");
      }
      discardBody();
      respond(
          problem.status(),
          "application/problem+json",
          (JSON.writeValueAsString(problem.document(id)) + "\n").getBytes(UTF_8));
    } catch (JsonProcessingException e) {
      throw new UncheckedIOException(e);
    }
  }

  synchronized void closeAtEnd(AutoCloseable resource) {
    resources.push(resource);
    if (over) {
      release();
    }
  }

  synchronized void release() {
    over = true;
    while (!resources.isEmpty()) {
      try {
        resources.pop().close();
      } catch (Exception e) {
        LOG.warnf("request %s: cannot release a resource: %s", id, e);
      }
    }
    // A connection that is left paused would never read its next request.
    request.resume();
  }

  private void breakOff(Problem problem) throws JsonProcessingException {
    if (requireNonNullElse(response.headers().get("Content-Type"), "").contains("json")) {
      response.write(JSON.writeValueAsString(Map.of("error", problem.document(id))) + "\n");
    }
    request.connection().close();
  }

  private void discardBody() {
    if (request.isEnded()
        || (header("Content-Length").isEmpty() && header("Transfer-Encoding").isEmpty())) {
      return;
    }
    with("Connection", "close");
    // The connection's close handler is taken: Quarkus counts connections with it.
    HttpConnection connection = request.connection();
    context.vertx().setTimer(LINGER.toMillis(), _ -> connection.close());
  }
}
