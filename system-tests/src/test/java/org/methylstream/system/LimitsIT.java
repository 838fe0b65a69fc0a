package org.methylstream.system;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.net.Socket;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

@ExtendWith(Serving.Shared.class)
class LimitsIT {
  private final Http http;

  LimitsIT(Serving serving) {
    http = serving.http;
  }

  @AfterEach
  void nothingIsLeftHeld() {
    Node.eventually()
        .until(
            () ->
                http.metric("methylstream_requests_active")
                        + http.metric("methylstream_spool_used_bytes")
                    == 0);
  }

  @Test
  void aBodyThatIsTooLargeIsRefusedBeforeItIsSentAndUsesUpNoConnection() throws Exception {
    for (int i = 0; i < 120; i++) {
      try (Socket socket =
          http.begin("/v1/predict", "Content-Length: 5000000000", "Expect: 100-continue")) {
        assertThat(Http.reader(socket).readLine()).contains("413");
      }
    }
  }

  @Test
  void aClientThatSendsTooMuchBeforeItReadsStillLearnsWhy() throws Exception {
    byte[] body = (">n\n" + "N".repeat(35 << 20)).getBytes(UTF_8);

    assertThat(Http.problem(413, http.post("/v1/jobs", body))).contains("limit of 31457280 bytes");
    assertThat(
            Http.problem(
                413,
                http.post(
                    "/v1/jobs",
                    HttpRequest.BodyPublishers.ofInputStream(
                        () -> new ByteArrayInputStream(body)))))
        .contains("limit of 31457280 bytes");
  }

  @Test
  void whatUnpacksOrNestsTooFarIsRefused() throws Exception {
    byte[] bomb = Scans.gzip((">n\n" + "N".repeat(41 << 20)).getBytes(UTF_8));

    assertThat(Http.problem(413, http.post("/v1/jobs", bomb))).contains("unpacks to more");
    assertThat(Http.problem(400, http.post("/v1/jobs", Scans.gzip(bomb)))).contains("packed twice");
    assertThat(Http.problem(413, http.post("/v1/predict", "{\"a\":" + "[".repeat(100_000))))
        .contains("nesting");
    assertThat(Http.problem(413, http.post("/v1/predict", ">" + "x".repeat(5000) + "\nACGU")))
        .contains("1024");
  }

  @Test
  void pastTheLimitOfRequestsTheNextIsToldToRetry() throws Exception {
    List<Socket> held = new ArrayList<>();
    try {
      while (held.size() < 24) {
        held.add(http.begin("/v1/predict", "Content-Length: 10"));
      }
      Node.eventually().until(() -> http.metric("methylstream_requests_active") == 24);

      HttpResponse<String> response = http.post("/v1/predict", "ACGU");
      assertThat(Http.problem(429, response)).contains("24 requests");
      assertThat(response.headers().firstValue("Retry-After")).isPresent();
    } finally {
      for (Socket socket : held) {
        socket.close();
      }
    }
  }

  @Test
  void aFullSpoolRefusesFurtherUploads() throws Exception {
    String body = ">n\n" + "N".repeat(20 << 20);
    try (Socket socket = http.begin("/v1/jobs", "Content-Length: " + (body.length() + 1))) {
      socket.getOutputStream().write(body.getBytes(UTF_8));
      Node.eventually().until(() -> http.metric("methylstream_spool_used_bytes") > 19 << 20);

      assertThat(Http.problem(503, http.post("/v1/jobs", body))).contains("spool");
    }
  }

  @Test
  void aClientThatNeverReadsAndThenHangsUpCostsLittleAndHoldsNobodyUp() throws Exception {
    String sites = "methylstream_sites_total{model=\"nm-human\",stage=\"encoder\"}";
    double before = http.metric(sites);
    String body = ">long\n" + Scans.bases(new Random(4), 10_000_000);
    try (Socket socket = http.begin("/v1/predict?all=true", "Content-Length: " + body.length())) {
      socket.getOutputStream().write(body.getBytes(UTF_8));
      assertThat(Http.reader(socket).readLine()).endsWith("200 OK");
      assertThat(Http.ok(http.tsv().post("/v1/predict", "A".repeat(41)))).hasLineCount(2);
    }
    nothingIsLeftHeld();

    assertThat(http.metric(sites) - before).isBetween(1.0, 1_500_000.0);
  }
}
