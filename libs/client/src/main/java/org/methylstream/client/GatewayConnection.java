package org.methylstream.client;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.methylstream.messages.ReplyFormat;
import org.methylstream.messages.exchange.PipelineException;
import org.methylstream.messages.wire.Reply;
import org.methylstream.messages.wire.Work;

/**
 * The pipeline through a gateway, one request a chunk. A chunk has no effect but its reply, so one
 * that meets a busy or restarting gateway is simply sent again.
 */
final class GatewayConnection implements Connection {
  private static final Set<Integer> PASSING = Set.of(429, 502, 503, 504);
  private static final Duration PAUSE = Duration.ofMillis(500);

  private final URI gateway;
  private final HttpRequest.Builder template;
  private final ExecutorService threads =
      Executors.newCachedThreadPool(Thread.ofPlatform().daemon().factory());
  private final HttpClient client =
      HttpClient.newBuilder()
          .version(HttpClient.Version.HTTP_1_1)
          .connectTimeout(Duration.ofSeconds(10))
          .build();

  /** Until a gateway has answered once, silence is more likely a wrong address than a restart. */
  private volatile boolean reached;

  GatewayConnection(URI gateway, Optional<String> token) {
    this.gateway = gateway;
    template =
        HttpRequest.newBuilder(URI.create(gateway.toString().replaceAll("/+$", "") + "/v1/chunks"))
            .timeout(RemoteScanner.PATIENCE)
            .header("Content-Type", "application/x-protobuf");
    token.ifPresent(text -> template.header("Authorization", "Bearer " + text.strip()));
  }

  @Override
  public CompletableFuture<Reply> ask(Work work) {
    HttpRequest request =
        template.copy().POST(HttpRequest.BodyPublishers.ofByteArray(work.toByteArray())).build();
    return CompletableFuture.supplyAsync(() -> insist(request), threads);
  }

  @Override
  public void close() {
    threads.shutdownNow();
    client.shutdownNow();
  }

  private Reply insist(HttpRequest request) {
    Instant deadline = Instant.now().plus(RemoteScanner.PATIENCE);
    try {
      while (true) {
        PipelineException failure;
        try {
          HttpResponse<byte[]> response =
              client.send(request, HttpResponse.BodyHandlers.ofByteArray());
          reached = true;
          if (response.statusCode() == 200) {
            return ReplyFormat.read(response.body())
                .orElseThrow(
                    () -> new PipelineException(gateway + " is not a methylstream gateway"));
          }
          failure =
              new PipelineException(
                  gateway + " answered " + response.statusCode() + detail(response));
          if (!PASSING.contains(response.statusCode())) {
            throw failure;
          }
        } catch (IOException e) {
          failure =
              new PipelineException(
                  "cannot reach a gateway at "
                      + gateway
                      + " ("
                      + e
                      + "); `methylstream serve` starts one",
                  e);
        }
        if (!reached || Instant.now().isAfter(deadline)) {
          throw failure;
        }
        Thread.sleep(PAUSE);
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new CancellationException();
    }
  }

  private static String detail(HttpResponse<byte[]> response) {
    if (response.statusCode() == 401) {
      return ": set METHYLSTREAM_TOKEN to a token that it takes";
    }
    try {
      return ": "
          + new ObjectMapper()
              .readTree(response.body())
              .path("detail")
              .asText("no reason given")
              .replaceAll("\\p{C}", "?");
    } catch (IOException notAProblemDocument) {
      return "";
    }
  }
}
