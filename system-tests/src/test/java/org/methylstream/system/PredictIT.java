package org.methylstream.system;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.methylstream.model.Model;
import org.methylstream.sequence.CutOff;
import org.methylstream.sequence.Edges;
import org.methylstream.sequence.ScanOptions;

@ExtendWith(Serving.Shared.class)
class PredictIT {
  static final Path CASES = Node.HOME.resolve("libs/sequence/src/test/resources/cases");

  private final Serving serving;
  private final Http http;

  PredictIT(Serving serving) {
    this.serving = serving;
    http = serving.http;
  }

  static List<Path> cases(String kind) throws IOException {
    try (Stream<Path> files = Files.list(CASES.resolve(kind))) {
      return files.sorted().toList();
    }
  }

  @Test
  void everyFormOfOneInputGivesTheSameRows() throws Exception {
    String expected = Scans.tsv(Files.readString(CASES.resolve("clean.fa")), Scans.ALL);
    assertThat(expected).hasLineCount(1 + 161);
    for (Path file : cases("same")) {
      Http form = http.tsv().with("Content-Type", "application/x-www-form-urlencoded");
      assertThat(Http.ok(form.post("/v1/predict?all=true", Files.readAllBytes(file))))
          .as("%s", file)
          .isEqualTo(expected);
    }
  }

  @Test
  void jsonInGivesJsonLinesThatEndWithASummary() throws Exception {
    String bases = "ACGU".repeat(25);
    String body =
        "{\"sequences\":[{\"id\":\"a\\\"b\",\"sequence\":\"%s\"},{\"id\":\"n\",\"sequence\":\"%s\"}]}"
            .formatted(bases, "N" + "A".repeat(40));

    List<String> lines = Http.ok(http.post("/v1/predict?all=true", body)).lines().toList();

    assertThat(lines).hasSize(60 + 1);
    assertThat(Http.JSON.readTree(lines.getFirst()).path("sequence").asText()).isEqualTo("a\"b");
    JsonNode summary = Http.JSON.readTree(lines.getLast()).path("summary");
    assertThat(summary.path("records").asInt()).isEqualTo(2);
    assertThat(summary.path("sites_scored").asInt()).isEqualTo(60);
    assertThat(summary.at("/unscored/0/position").asInt()).isEqualTo(21);
  }

  @Test
  void everyOptionAndSeveralModelsGiveTheInProcessRows() throws Exception {
    Model second = serving.drop("second", "a copy");
    String fasta = Scans.fasta(1, 60_000);
    ScanOptions options = new ScanOptions(false, new CutOff.MinScore(0.4), Edges.PAD, true);

    Scans.assertSame(
        Http.ok(
            http.tsv()
                .post(
                    "/v1/predict?model=second&model=NM-HUMAN&min_score=0.4&edges=pad&window=true",
                    fasta)),
        Scans.tsv(fasta, options, second, Scans.DEFAULT));
  }

  @Test
  void rowsComeBackBeforeTheBodyEndsAndALaterFaultBreaksTheConnection() throws Exception {
    String start = ">long\n" + Scans.bases(new Random(2), 300_000);
    try (Socket socket =
        http.begin("/v1/predict?max_p=0.001", "Content-Length: " + (start.length() + 2))) {
      socket.getOutputStream().write(start.getBytes(UTF_8));
      Iterator<String> lines = Http.reader(socket).lines().iterator();
      assertThat(lines.next()).endsWith("200 OK");
      socket.getOutputStream().write("!\n".getBytes(UTF_8));

      List<String> rest = new ArrayList<>();
      lines.forEachRemaining(rest::add);
      assertThat(rest)
          .anyMatch(line -> line.startsWith("{\"sequence\":\"long\""))
          .anyMatch(line -> line.startsWith("{\"error\"") && line.contains("line 2"));
      assertThat(rest)
          .as("neither a summary nor the last chunk")
          .noneMatch(line -> line.contains("summary") || line.equals("0"));
    }
  }

  @Test
  void badInputIsRefusedWithItsCause() throws Exception {
    for (Path file : cases("refuse")) {
      assertThat(Http.problem(400, http.post("/v1/predict", Files.readAllBytes(file))))
          .startsWith("the body");
    }
    assertThat(Http.problem(400, http.post("/v1/predict", ">tx1ACGUACGU")))
        .contains("--data-binary");
    assertThat(Http.problem(400, http.post("/v1/predict?maxp=0.1", "ACGU")))
        .contains("'maxp'", "max_p");
    assertThat(Http.problem(400, http.post("/v1/predict?max_p=2", "ACGU")))
        .contains("between 0 and 1");
    assertThat(
            Http.problem(
                415, http.with("Content-Type", "multipart/form-data").post("/v1/predict", "ACGU")))
        .contains("--data-binary");
    Http.problem(405, http.get("/v1/predict"));
    Http.problem(404, http.get("/v2"));
  }

  @Test
  void aModelsNameIsNeverAPath() throws Exception {
    Path file = Files.write(serving.folder.resolve("outside.model"), Scans.variant("outside"));
    for (String name : List.of(file.toString(), "../outside", "../outside.model")) {
      assertThat(Http.problem(400, http.post("/v1/predict?model=" + name, "ACGU")))
          .contains("there is no model");
    }
  }

  @Test
  void pagesOfOtherSitesAreTurnedAway() throws Exception {
    Http.problem(403, http.with("Origin", "https://example.org").post("/v1/predict", "ACGU"));
    try (Socket socket =
        http.with("Host", "rebound.example.org").begin("/v1/predict", "Content-Length: 0")) {
      assertThat(Http.reader(socket).readLine()).contains("403");
    }
  }

  @Test
  void theCommandLineGivesTheSameRowsHereThroughTheGatewayAndThroughKafka(@TempDir Path folder)
      throws Exception {
    Path fasta = Files.writeString(folder.resolve("in.fa"), Scans.fasta(3, 150_000));
    Path sites =
        Files.writeString(folder.resolve("sites.bed"), "tx0\t0\t1\ntx1\t25\t26\ntx2\t30\t33\n");
    for (String option : List.of("--all", "--sites=" + sites)) {
      Run here = Run.cli("predict", option, fasta);
      Scans.assertSame(
          Run.cli("predict", option, "--server", http.address(""), fasta).succeeded(),
          here.succeeded());
      Scans.assertSame(
          Run.cli("predict", option, "--kafka", serving.brokers, fasta).succeeded(),
          here.succeeded());
    }
    assertThat(Run.cli("predict", "-m", "none", "--kafka", serving.brokers, fasta).refused())
        .contains("no model 'none'");
    assertThat(Run.cli("predict", "--server", "127.0.0.1:" + Node.freePort(), fasta).refused())
        .contains("cannot reach");
  }
}
