package org.methylstream.system;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.methylstream.model.Model;

@ExtendWith(Serving.Shared.class)
class JobsIT {
  private final Serving serving;
  private final Http http;

  JobsIT(Serving serving) {
    this.serving = serving;
    http = serving.http;
  }

  @Test
  void aJobReportsItsCountsAndServesItsRowsInOrder() throws Exception {
    Model other = serving.drop("other", "another copy");
    String fasta = Scans.fasta(5, 250_000);
    String job = http.submit("?all=true&model=nm-human,other", fasta);

    String expected = Scans.tsv(fasta, Scans.ALL, Scans.DEFAULT, other);
    Scans.assertSame(http.results(job), expected);
    JsonNode status = Http.json(http.get(job));
    assertThat(status.path("sites_scored").asLong()).isEqualTo(expected.lines().count() - 1);
    assertThat(status.path("progress").asDouble()).isOne();
    assertThat(serving.node.log())
        .contains(status.path("request").asText())
        .doesNotContain(status.path("id").asText());
  }

  @Test
  void anEmptyJobIsDoneAtOnce() throws Exception {
    assertThat(http.results(http.submit("", ""))).hasLineCount(1);
  }

  @Test
  void aJobWithAFaultAtItsEndIsRefusedWholeAndCostsNoWork() throws Exception {
    serving.drop("unused", "never run");

    assertThat(
            Http.problem(
                400,
                http.post("/v1/jobs?model=unused", Scans.fasta(6, 200_000) + ">last\nPEPTIDE\n")))
        .contains("line");
    http.results(http.submit("", Scans.fasta(6, 100_000)));
    assertThat(http.get("/q/metrics").body()).doesNotContain("unused");
  }

  @Test
  void onlyTheVeryIdFindsAJob() throws Exception {
    String job = http.submit("", "ACGU");
    int secret = "/v1/jobs/".length();
    String guess =
        job.substring(0, secret)
            + (job.charAt(secret) == '0' ? '1' : '0')
            + job.substring(secret + 1);

    Http.problem(404, http.get(guess));
    Http.problem(404, http.get(job + "0/results"));
    Http.problem(404, http.get("/v1/jobs/1"));
  }
}
