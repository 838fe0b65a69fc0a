package org.methylstream.system;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.OutputStream;
import java.net.HttpURLConnection;
import java.time.Duration;
import java.time.Instant;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;

/** Clients that each send their own sequence again and again, slowly, so that all are connected. */
final class Crowd {
  final AtomicInteger answered = new AtomicInteger();
  final AtomicInteger refused = new AtomicInteger();

  private final Http gateway;
  private final Instant end;

  Crowd(Http gateway, Duration length) {
    this.gateway = gateway;
    end = Instant.now().plus(length);
  }

  /** Fails on any response that is neither this client's own rows nor a clean refusal. */
  Void client(int number, long seed) throws Exception {
    Random random = new Random(seed + number);
    String fasta =
        ">client"
            + number
            + "\n"
            + Scans.bases(random, number % 50 == 0 ? 40_000 : 41 + random.nextInt(400))
            + "\n";
    String expected = Scans.tsv(fasta, Scans.ALL);
    do {
      HttpURLConnection call =
          (HttpURLConnection) gateway.address("/v1/predict?all=true").toURL().openConnection();
      call.setDoOutput(true);
      call.setFixedLengthStreamingMode(fasta.length());
      call.setReadTimeout((int) Node.PATIENCE.toMillis());
      call.setRequestProperty("Accept", "text/tab-separated-values");
      try (OutputStream body = call.getOutputStream()) {
        body.write(fasta.getBytes(UTF_8), 0, 20);
        body.flush();
        Thread.sleep(random.nextInt(6000));
        body.write(fasta.getBytes(UTF_8), 20, fasta.length() - 20);
      }
      if (call.getResponseCode() == 200) {
        Scans.assertSame(new String(call.getInputStream().readAllBytes(), UTF_8), expected);
        answered.incrementAndGet();
      } else {
        assertThat(call.getResponseCode()).isIn(429, 503);
        assertThat(Http.JSON.readTree(call.getErrorStream()).path("detail").asText()).isNotEmpty();
        refused.incrementAndGet();
      }
    } while (Instant.now().isBefore(end));
    return null;
  }
}
