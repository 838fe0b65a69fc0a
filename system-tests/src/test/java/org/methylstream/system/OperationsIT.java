package org.methylstream.system;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.common.TopicPartition;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.methylstream.client.RemoteScanner;
import org.methylstream.messages.KafkaAccess;
import org.methylstream.messages.Lane;
import org.methylstream.messages.wire.Step;
import org.methylstream.model.Model;
import org.methylstream.sequence.ScanOptions;
import org.methylstream.sequence.Scanner;
import org.methylstream.sequence.read.Chunker;
import org.methylstream.sequence.read.Records;
import org.methylstream.sequence.read.SequenceFiles;
import org.methylstream.sequence.write.RowWriter;
import org.methylstream.sequence.write.TableFormat;

@ExtendWith(Serving.Shared.class)
class OperationsIT {
  private final Serving serving;
  private final Http http;

  OperationsIT(Serving serving) {
    this.serving = serving;
    http = serving.http;
  }

  @Test
  void aDamagedModelIsRefusedByNameWhileTheOldOneGoesOn() throws Exception {
    Model old = serving.drop("fragile", "the first");
    Path file = serving.models.resolve("fragile.model");
    Files.write(file, Arrays.copyOf(Files.readAllBytes(file), 1000));

    Node.eventually().until(() -> http.metric("methylstream_models_refused") == 1);
    assertThat(serving.node.log()).contains("fragile.model is refused");
    String fasta = Scans.fasta(10, 300);
    Scans.assertSame(
        Http.ok(http.tsv().post("/v1/predict?all=true&model=fragile", fasta)),
        Scans.tsv(fasta, Scans.ALL, old));

    Files.delete(file);
    Node.eventually().until(() -> http.get("/v1/models/fragile").statusCode() == 404);
  }

  @Test
  void aScanKeepsItsModelWhenTheFileIsReplacedOnTheWay() throws Exception {
    Model first = serving.drop("swapped", "the first");
    String fasta = Scans.fasta(11, 100_000);
    ByteArrayOutputStream rows = new ByteArrayOutputStream();
    try (Scanner scanner =
            RemoteScanner.overHttp(
                http.address(""), Optional.empty(), List.of("swapped"), ScanOptions.DEFAULT);
        Records records =
            SequenceFiles.open("input", new ByteArrayInputStream(fasta.getBytes(UTF_8)))) {
      serving.drop("swapped", "the second");
      RowWriter writer = new RowWriter(TableFormat.TSV, false);
      rows.writeBytes(writer.header());
      scanner.scan(
          new Chunker(records, scanner.shape()),
          answer -> writer.render(answer.rows()),
          rows::writeBytes);
    }

    Scans.assertSame(rows.toString(UTF_8), Scans.tsv(fasta, ScanOptions.DEFAULT, first));
  }

  @Test
  void everyMetricThatTheDashboardTheAlertsOrTheManualNamesExists() throws Exception {
    Http.ok(http.post("/v1/predict", "A".repeat(41)));
    Set<String> named = new TreeSet<>();
    for (String file :
        List.of("monitoring/dashboard.json", "monitoring/alerts.yml", "docs/operations.md")) {
      Pattern.compile("\\b(methylstream|jvm)_\\w+")
          .matcher(Files.readString(Node.HOME.resolve(file)))
          .results()
          .forEach(name -> named.add(name.group()));
    }

    assertThat(named).hasSizeGreaterThan(10);
    Node.eventually()
        .untilAsserted(
            () ->
                assertThat(
                        http.get("/q/metrics")
                            .body()
                            .lines()
                            .map(
                                line ->
                                    line.replaceFirst("^# TYPE ", "").replaceFirst("[{ ].*", ""))
                            .distinct())
                    .containsAll(named));
  }

  @Test
  void everyRouteOfTheOpenApiDocumentIsServed() throws Exception {
    JsonNode paths = Http.json(http.get("/q/openapi?format=json")).path("paths");

    assertThat(paths).hasSizeGreaterThanOrEqualTo(6);
    for (Map.Entry<String, JsonNode> route : paths.properties()) {
      String path = route.getKey().replaceAll("\\{\\w+}", "x");
      HttpResponse<String> response =
          route.getValue().has("post") ? http.post(path, "") : http.get(path);
      assertThat(response.body()).as(path).doesNotContain("no such route", "another method");
    }
  }

  @Test
  void finishedWorkIsDeletedAndNothingLags() throws Exception {
    http.results(http.submit("", Scans.fasta(12, 1000)));

    try (KafkaConsumer<byte[], byte[]> reader =
        new KafkaAccess(Map.of("bootstrap.servers", serving.brokers)).reader()) {
      List<TopicPartition> scores =
          KafkaAccess.partitions(reader, Pipe.TOPICS.work(Step.SCORES, Lane.BULK));
      assertThat(reader.endOffsets(scores).values()).anyMatch(end -> end > 0);
      Node.eventually()
          .until(() -> reader.beginningOffsets(scores).equals(reader.endOffsets(scores)));
    }
    Node.eventually().until(() -> http.metric("methylstream_lag_records") == 0);
  }

  @Test
  void aBusyPortOrFolderIsNamed() throws Exception {
    assertThat(Run.cli("serve", "--port", http.port()).refused())
        .contains(":" + http.port(), "--port");
    assertThat(Run.cli("serve", "--port", 0, "--kafka-port", serving.kafkaPort).refused())
        .contains("--kafka-port");
    assertThat(
            Run.cli("serve", "--port", 0, "--kafka-port", 0, "--data-dir", serving.folder)
                .refused())
        .contains("--data-dir");
  }

  @Test
  void stoppingEndsEveryProcessAndAJobOutlivesIt() throws Exception {
    String fasta = Scans.fasta(13, 1_500_000);
    String job = http.submit("", fasta);
    List<ProcessHandle> children = serving.node.handle().descendants().toList();

    serving.node.close();
    assertThat(children).isNotEmpty().noneMatch(ProcessHandle::isAlive);
    serving.node.start();
    serving.node.awaitReady();

    Scans.assertSame(http.results(job), Scans.tsv(fasta, ScanOptions.DEFAULT));
    assertThat(serving.node.log()).doesNotContain("ERROR");
  }
}
