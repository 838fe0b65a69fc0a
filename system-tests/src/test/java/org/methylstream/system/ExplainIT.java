package org.methylstream.system;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;

@ExtendWith(Serving.Shared.class)
class ExplainIT {
  private static final String BASES = Scans.bases(new Random(5), 300).replace('N', 'A');
  private static final String FASTA = ">a\n" + "ACGU".repeat(20) + "\n>b\n" + BASES + "\n";

  private final Http http;

  ExplainIT(Serving serving) {
    http = serving.http;
  }

  @Test
  void theRouteAndTheCommandGiveTheSameExplanation(@TempDir Path folder) throws Exception {
    Path file = Files.writeString(folder.resolve("two.fa"), FASTA);

    JsonNode answer =
        Http.JSON.readTree(Http.ok(http.post("/v1/explain?sequence=b&position=100,3", FASTA)));
    Run run = Run.cli("explain", file, "--sequence", "b", "--position", "100,3", "--json");

    assertThat(answer.path("explanations")).containsExactly(Http.JSON.readTree(run.succeeded()));
    assertThat(answer.at("/explanations/0/window").asText())
        .isEqualTo(BASES.substring(79, 120).replace('T', 'U'));
    assertThat(answer.at("/explanations/0/p_value").isNumber()).isTrue();
    assertThat(answer.at("/unscored/0").asText())
        .isEqualTo("'b' position 3 not scored: the window runs off the record");
    assertThat(run.err()).contains(answer.at("/unscored/0").asText());
  }

  @Test
  void theCommandExplainsBasesInWords() throws Exception {
    assertThat(Run.cli("explain", BASES.substring(0, 41)).succeeded())
        .contains(
            "sequence1 position 21", "Base models' shares", "Features behind", "single-base change")
        .contains(Scans.DEFAULT.card().baseModels());
    assertThat(Run.cli("explain", BASES.substring(0, 30)).refused()).contains("no site to explain");
  }

  @Test
  void whatIsWrongOrTooMuchIsRefused() throws Exception {
    String windows = (">w\n" + BASES.substring(0, 41) + "\n").repeat(101);
    byte[] bomb = Scans.gzip("N".repeat(2 << 20).getBytes(UTF_8));

    assertThat(Http.problem(413, http.post("/v1/explain", windows))).contains("at most 100 sites");
    assertThat(Http.problem(413, http.post("/v1/explain", bomb))).contains("1048576 bytes");
    assertThat(Http.problem(400, http.post("/v1/explain?position=x", FASTA)))
        .contains("whole number");
    assertThat(Http.problem(400, http.post("/v1/explain?position=0", FASTA)))
        .contains("count from 1");
    assertThat(Http.problem(400, http.post("/v1/explain?all=true", FASTA)))
        .contains("no parameter 'all'");
    assertThat(Http.problem(400, http.post("/v1/explain?sequence=c", FASTA)))
        .contains("no record has the id 'c'");
    assertThat(Http.problem(400, http.post("/v1/explain", ">a\nAC?U"))).contains("line 2");
  }
}
