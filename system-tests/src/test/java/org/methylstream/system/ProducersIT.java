package org.methylstream.system;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.methylstream.model.Model;

@ExtendWith(Serving.Shared.class)
class ProducersIT {
  private final Serving serving;
  private final Pipe pipe;

  ProducersIT(Serving serving) {
    this.serving = serving;
    pipe = new Pipe(serving.brokers);
  }

  @AfterEach
  void close() {
    pipe.close();
  }

  @Test
  void aMessageIsAnsweredInPartsUnderItsKeyAndHeaders() throws Exception {
    String fasta = Scans.fasta(7, 30_000) + ">" + "\\".repeat(1000) + "\n" + "ACGU".repeat(500);
    String source = pipe.produce("sample-7", fasta, "all=true", "run=42");

    pipe.assertRows(source, fasta, Scans.ALL);
    assertThat(pipe.answer(source))
        .hasSizeGreaterThan(1)
        .allSatisfy(
            part -> {
              assertThat(part.record().key()).asString(UTF_8).isEqualTo("sample-7");
              assertThat(part.record().headers().lastHeader("run").value())
                  .asString(UTF_8)
                  .isEqualTo("42");
              assertThat(part.json().path("id").asText())
                  .isEqualTo(
                      source
                          + "/"
                          + Scans.DEFAULT.hash().substring(0, 8)
                          + "/"
                          + part.json().path("part"));
            });
  }

  @Test
  void everyCaseIsAnsweredWithItsRowsOrItsError() throws Exception {
    String clean = Files.readString(PredictIT.CASES.resolve("clean.fa"));
    for (Path file : PredictIT.cases("refuse")) {
      assertThat(pipe.answer(produce(file)).getFirst().json().path("error").asText())
          .startsWith("the message");
    }
    for (Path file : PredictIT.cases("same")) {
      pipe.assertRows(produce(file), clean, Scans.ALL);
    }
    assertThat(pipe.answer(pipe.produce("empty", "")).getFirst().json().get("rows")).isEmpty();
  }

  @Test
  void aModelThatArrivesSoonAfterItsMessageIsWaitedFor() throws Exception {
    String fasta = Scans.fasta(8, 500);
    String source = pipe.produce("early", fasta, "model=late", "all=true");

    pipe.assertRows(source, fasta, Scans.ALL, serving.drop("late", "just in time"));
  }

  @Test
  void aDeadLetterIsListedAndAnsweredWhenReplayed() throws Exception {
    Run.cli("dead-letters", "dismiss", "--kafka", serving.brokers).succeeded();
    String bases = Scans.bases(new Random(9), 100);
    String source = pipe.produce("replayed", bases, "model=absent", "all=true");
    assertThat(pipe.answer(source).getFirst().json().path("error").asText())
        .contains("no model 'absent'");

    assertThat(Run.cli("dead-letters", "--kafka", serving.brokers).succeeded())
        .hasLineCount(2)
        .contains("\tencoder\t" + source + "\t100\t", "no model 'absent'");
    Model absent = serving.drop("absent", "at last");
    assertThat(Run.cli("dead-letters", "replay", "--kafka", serving.brokers).err())
        .contains("Replayed 1.");

    int slash = source.lastIndexOf('/') + 1;
    pipe.assertRows(
        source.substring(0, slash) + (Long.parseLong(source.substring(slash)) + 1),
        bases,
        Scans.ALL,
        absent);
    assertThat(Run.cli("dead-letters", "--kafka", serving.brokers).succeeded()).hasLineCount(1);
    assertThat(serving.node.log()).doesNotContain(bases.substring(0, 20));
  }

  @Test
  void kcatWorksAsTheManualShows() throws Exception {
    assumeTrue(
        Run.of(List.of("sh", "-c", "command -v kcat"), Map.of()).status() == 0,
        "kcat is not installed");
    List<String> commands =
        Files.readAllLines(Node.HOME.resolve("docs/api.md")).stream()
            .filter(line -> line.startsWith("kcat "))
            .map(line -> line.replace("localhost:9092", serving.brokers))
            .toList();

    Run.of(List.of("sh", "-c", commands.getFirst()), Map.of()).succeeded();

    Node.eventually()
        .untilAsserted(
            () ->
                assertThat(
                        Run.of(List.of("sh", "-c", commands.get(1) + " -e"), Map.of())
                            .succeeded()
                            .lines())
                    .anyMatch(
                        line ->
                            line.startsWith("sample-1\t{") && line.contains("\"call\":\"yes\"")));
  }

  private String produce(Path file) throws Exception {
    return Pipe.source(
        pipe.send(Pipe.TOPICS.sequences(), "case", Files.readAllBytes(file), "all=true"));
  }
}
