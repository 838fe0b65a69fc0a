package org.methylstream.system;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.methylstream.model.ModelFile;
import org.methylstream.sequence.ScanOptions;

/** Separate processes that come and go in good order, on Kafka's own image where Docker answers. */
class ReplicasIT {
  private static Brokers.Running broker;
  private static Services services;
  private static Path everywhere;
  private static Path late;

  @BeforeAll
  static void start(@TempDir Path folder) throws IOException {
    everywhere = Files.createDirectory(folder.resolve("everywhere"));
    late = Files.createDirectory(folder.resolve("late"));
    Files.write(everywhere.resolve("new.model"), Scans.variant("not yet on every replica"));
    broker = Brokers.any(folder.resolve("kafka"));
    services =
        new Services(
            List.of("gateway", "encoder-service", "meta-service"),
            Map.of(
                "KAFKA_BOOTSTRAP_SERVERS",
                broker.address(),
                "METHYLSTREAM_TOPICS_PARTITIONS",
                "2",
                "METHYLSTREAM_MODELS_FOLDERS",
                "models," + everywhere));
    services.add(
        "basemodel-service",
        Map.of(
            "METHYLSTREAM_MODELS_FOLDERS",
            "models," + late,
            "METHYLSTREAM_MODELS_WAIT_FOR_HASH",
            "10s"));
  }

  @AfterAll
  static void stop() {
    services.close();
    broker.stop().run();
  }

  @Test
  void anyGatewayServesAJobUntilItExpires() throws Exception {
    Http brief = services.add("gateway", Map.of("METHYLSTREAM_TOPICS_RETENTION", "1s")).http();
    String fasta = Scans.fasta(1, 100_000);

    Scans.assertSame(
        brief.results(services.gateway().submit("?all=true", fasta)), Scans.tsv(fasta, Scans.ALL));

    String job = brief.submit("", "ACGU");
    Node.eventually().until(() -> services.gateway().get(job).statusCode() != 200);
    assertThat(Http.problem(410, services.gateway().get(job + "/results"))).contains("expired");
  }

  @Test
  void aJobThatWaitsForItsModelHoldsUpNoRequestThenFailsAndIsDoneAfterAReplay() throws Exception {
    Http gateway = services.gateway();
    String fasta = Scans.fasta(2, 100_000);
    String job = gateway.submit("?model=new", fasta);

    assertThat(Http.ok(gateway.tsv().post("/v1/predict", "A".repeat(41)))).hasLineCount(2);
    Http.problem(409, gateway.get(job + "/results"));
    Node.eventually()
        .until(() -> Http.json(gateway.get(job)).path("status").asText().equals("failed"));
    assertThat(Http.problem(409, gateway.get(job + "/results"))).contains("basemodel", "'new'");

    Path file = Files.copy(everywhere.resolve("new.model"), late.resolve("new.model"));
    Node.eventually()
        .until(
            () -> {
              Run.cli("dead-letters", "replay", "--kafka", broker.address()).succeeded();
              return Http.json(gateway.get(job)).path("status").asText().equals("done");
            });
    Scans.assertSame(
        gateway.results(job), Scans.tsv(fasta, ScanOptions.DEFAULT, ModelFile.read(file)));
  }

  @Test
  void aReplicaThatIsToldToStopFinishesWhatItBegan() throws Exception {
    Node replica = services.node("basemodel-service");
    String fasta = Scans.fasta(3, 2_000_000);
    String job = services.gateway().submit("", fasta);
    String request = Http.json(services.gateway().get(job)).path("request").asText();
    Node.eventually().until(() -> replica.log().contains(request));

    replica.close();
    assertThat(replica.log()).doesNotContain("unfinished", "ERROR");
    replica.start();

    Scans.assertSame(services.gateway().results(job), Scans.tsv(fasta, ScanOptions.DEFAULT));
  }
}
