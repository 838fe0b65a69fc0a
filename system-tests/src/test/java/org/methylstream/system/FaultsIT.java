package org.methylstream.system;

import static java.util.concurrent.TimeUnit.MINUTES;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.IntStream;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.producer.RecordMetadata;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.io.TempDir;
import org.methylstream.messages.DeadLetters;
import org.methylstream.sequence.CutOff;
import org.methylstream.sequence.Edges;
import org.methylstream.sequence.ScanOptions;

/**
 * The services as separate processes with two base-model replicas, under kills, malformed records
 * and a crowd. scripts/soak runs the long form.
 */
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class FaultsIT {
  private static final boolean SOAK = Boolean.getBoolean("soak");
  private static final long SEED = Long.getLong("seed", 1);
  private static final ScanOptions LOOSE =
      new ScanOptions(false, new CutOff.MaxP(0.02), Edges.SKIP, false);

  private static Node broker;
  private static Services services;
  private static Pipe pipe;

  @BeforeAll
  static void start(@TempDir Path folder) throws Exception {
    broker = Brokers.embedded(folder, "group.min.session.timeout.ms=1000");
    String address = "127.0.0.1:" + broker.port;
    services =
        new Services(
            Services.ALL,
            Map.of(
                "KAFKA_BOOTSTRAP_SERVERS", address,
                "KAFKA_SESSION_TIMEOUT_MS", "5000",
                "METHYLSTREAM_TOPICS_PARTITIONS", "4",
                "METHYLSTREAM_MODELS_WAIT_FOR_HASH", "1s",
                "METHYLSTREAM_LIMITS_REQUESTS", "195"));
    services.add("basemodel-service", Map.of());
    pipe = new Pipe(address);
  }

  @AfterAll
  static void stop() {
    pipe.close();
    services.close();
    broker.kill();
  }

  @Test
  @Order(1)
  void separateProcessesGiveTheInProcessRowsAndLogOneRequestId() throws Exception {
    Path real = Node.HOME.resolve("../shared/data/scan/gencode.v28.transcripts.chr1_1-10M.fa.gz");
    Path input = SOAK && Files.exists(real) ? real : Node.HOME.resolve("examples/transcripts.fa");
    HttpResponse<String> response =
        services.gateway().tsv().post("/v1/predict?all=true", Files.readAllBytes(input));

    Scans.assertSame(Http.ok(response), Run.cli("predict", "--all", input).succeeded());
    String request = response.headers().firstValue("X-Request-Id").orElseThrow();
    Node.eventually()
        .untilAsserted(
            () ->
                assertThat(
                        services.nodes.stream()
                            .filter(node -> node.log().contains(request))
                            .map(node -> node.name))
                    .containsAll(Services.ALL));
    report(
        "%s gave the in-process rows: %d",
        input.getFileName(), response.body().lines().count() - 1);
  }

  @Test
  @Order(2)
  void killsLoseNothing() throws Exception {
    Random random = new Random(SEED);
    List<Node> victims = new ArrayList<>();
    for (int round = 0; round < (SOAK ? 6 : 1); round++) {
      victims.addAll(services.nodes.subList(0, SOAK ? 5 : 4));
      victims.add(broker);
    }
    Collections.shuffle(victims, random);
    int sliceBases = (SOAK ? 20_000_000 : 1_000_000) / victims.size() + 1;
    List<List<String>> slices =
        IntStream.range(0, victims.size())
            .mapToObj(slice -> Scans.records(random, "s" + slice + ".", sliceBases))
            .toList();
    String whole = slices.stream().flatMap(List::stream).collect(joining());
    Map<String, String> jobs = new LinkedHashMap<>(Map.of(submit(whole), whole));
    Map<String, String> messages = new LinkedHashMap<>();

    // Each kill falls when its own slice, as a job and as messages, has begun to be answered.
    for (int i = 0; i < victims.size(); i++) {
      String slice = String.join("", slices.get(i));
      jobs.put(submit(slice), slice);
      List<String> sources = new ArrayList<>();
      for (String record : slices.get(i)) {
        sources.add(pipe.produce("key" + messages.size(), record, "max_p=0.02"));
        messages.put(sources.getLast(), record);
      }
      pipe.pollUntil(() -> sources.stream().anyMatch(pipe::hasHeard));
      restart(victims.get(i));
    }

    for (Map.Entry<String, String> job : jobs.entrySet()) {
      Scans.assertSame(services.gateway().results(job.getKey()), Scans.tsv(job.getValue(), LOOSE));
    }
    for (Map.Entry<String, String> message : messages.entrySet()) {
      pipe.assertRows(message.getKey(), message.getValue(), LOOSE);
    }
    assertThat(pipe.deadLetters).isEmpty();
    report(
        "%d kills; %d jobs and %d messages exact; %d repeated parts dropped",
        victims.size(), jobs.size(), messages.size(), pipe.repeats);
  }

  @Test
  @Order(3)
  void eachMalformedRecordIsDeadLetteredAndEveryGoodOneAnswered() throws Exception {
    Malformed malformed = new Malformed(new Random(SEED));
    List<String> topics = new ArrayList<>(Pipe.TOPICS.work());
    topics.addAll(
        List.of(
            Pipe.TOPICS.sequences(),
            Pipe.TOPICS.replies(),
            Pipe.TOPICS.jobs(),
            Pipe.TOPICS.jobResults()));
    IdentityHashMap<Future<RecordMetadata>, byte[]> sent = new IdentityHashMap<>();
    for (int round = 0; round < (SOAK ? 20 : 2); round++) {
      String fasta = Scans.fasta(SEED + round, round % 2 == 0 ? 500 : 40_000);
      for (int i = 0; i < 50; i++) {
        for (String topic : topics) {
          byte[] value = malformed.forTopic(topic);
          sent.put(pipe.send(topic, "bad" + sent.size(), value), value);
        }
      }
      String job = submit(fasta);
      String source = pipe.produce("good", fasta, "max_p=0.02");
      Scans.assertSame(
          Http.ok(services.gateway().tsv().post("/v1/predict?max_p=0.02", fasta)),
          Scans.tsv(fasta, LOOSE));
      Scans.assertSame(services.gateway().results(job), Scans.tsv(fasta, LOOSE));
      pipe.assertRows(source, fasta, LOOSE);
    }

    pipe.pollUntil(() -> lettersBySource().size() >= sent.size());
    Map<String, ConsumerRecord<byte[], byte[]>> letters = lettersBySource();
    assertThat(letters).hasSameSizeAs(sent);
    for (Map.Entry<Future<RecordMetadata>, byte[]> bad : sent.entrySet()) {
      ConsumerRecord<byte[], byte[]> letter = letters.get(Pipe.source(bad.getKey()));
      assertThat(letter.value()).isEqualTo(bad.getValue());
      assertThat(DeadLetters.header(letter, DeadLetters.REASON))
          .isNotEmpty()
          .doesNotContain("Exception");
    }
    report("%d malformed records over %d topics, each a dead letter", sent.size(), topics.size());
  }

  @Test
  @Order(4)
  void eachOfACrowdGetsItsOwnRowsOrACleanRefusal() throws Exception {
    Crowd crowd = new Crowd(services.gateway(), Duration.ofSeconds(SOAK ? 600 : 5));
    try (ExecutorService threads = Executors.newCachedThreadPool()) {
      List<Future<Void>> clients =
          IntStream.range(0, 200)
              .mapToObj(number -> threads.submit(() -> crowd.client(number, SEED)))
              .toList();
      threads.shutdown();
      while (!threads.awaitTermination(1, MINUTES)) {
        reportMemory();
      }
      for (Future<Void> client : clients) {
        client.get();
      }
    }

    assertThat(crowd.answered.get()).isGreaterThan(100);
    assertThat(services.nodes).allMatch(node -> node.handle().isAlive());
    report("200 clients: %s answered, %s refused", crowd.answered, crowd.refused);
  }

  @Test
  @Order(5)
  void aHugeRecordFromAClientThatSendsBeforeItReadsFitsTheHeap() throws Exception {
    // Its first rows fill the socket, so the rest of the upload has to be spooled.
    String real = Scans.bases(new Random(SEED), 400_000);
    String fasta = ">huge\n" + real + "N".repeat(SOAK ? 250_000_000 : 20_000_000) + real + "\n";

    Scans.assertSame(
        Http.ok(services.gateway().tsv().post("/v1/predict?all=true", fasta)),
        Scans.tsv(fasta, Scans.ALL));
  }

  @Test
  @Order(6)
  void withoutABrokerNoServiceIsReadyAndTheGatewaySaysWhy() throws Exception {
    broker.kill();

    for (Node node : services.nodes) {
      Node.eventually().until(() -> !node.http().isReady());
      Http.ok(node.http().get("/q/health/live"));
    }
    assertThat(Http.problem(503, services.gateway().post("/v1/predict", "ACGU"))).contains("Kafka");
  }

  private static String submit(String fasta) throws Exception {
    return Node.eventually()
        .until(
            () -> services.gateway().post("/v1/jobs?max_p=0.02", fasta),
            response -> response.statusCode() != 503)
        .headers()
        .firstValue("Location")
        .orElseThrow();
  }

  private static void restart(Node victim) throws IOException {
    victim.kill();
    victim.start();
    if (victim.equals(broker)) {
      Brokers.awaitListening(broker);
    } else {
      victim.awaitReady();
    }
  }

  private static Map<String, ConsumerRecord<byte[], byte[]>> lettersBySource() {
    return pipe.deadLetters.stream()
        .collect(
            toMap(
                letter -> DeadLetters.header(letter, DeadLetters.SOURCE),
                letter -> letter,
                (first, _) -> first));
  }

  private static void reportMemory() throws Exception {
    List<String> figures = new ArrayList<>();
    for (Node node : services.nodes) {
      String pid = String.valueOf(node.handle().pid());
      Run.of(List.of(Path.of(Node.JAVA).resolveSibling("jcmd").toString(), pid, "GC.run"), Map.of())
          .succeeded();
      long resident =
          Long.parseLong(
              Run.of(List.of("ps", "-o", "rss=", "-p", pid), Map.of()).succeeded().strip());
      figures.add(
          "%s %.0f/%d"
              .formatted(
                  node.name,
                  node.http().metric("jvm_memory_used_bytes{area=\"heap\",id=\"Tenured")
                      / (1 << 20),
                  resident >> 10));
    }
    report("live heap/resident MiB: %s", String.join(", ", figures));
  }

  @com.google.errorprone.annotations.FormatMethod
  private static void report(String format, Object... figures) {
    System.out.println("faults: " + String.format(format, figures));
  }
}
