package org.methylstream.system;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@ExtendWith(Serving.Shared.class)
class GenomesIT {
  private static final Path EXAMPLES = Node.HOME.resolve("examples");

  private final Serving serving;

  GenomesIT(Serving serving) {
    this.serving = serving;
  }

  @ParameterizedTest
  @CsvSource({"--format, bed", "--vcf, variants.vcf"})
  void anAnnotatedGenomeGivesTheSameResultsThroughTheServices(String option, String value)
      throws Exception {
    List<Object> command =
        List.of(
            "predict",
            "--all",
            EXAMPLES.resolve("genome.fa"),
            "--annotation",
            EXAMPLES.resolve("genes.gtf"),
            option,
            value.contains(".") ? EXAMPLES.resolve(value) : value);
    String here = Run.cli(command.toArray()).succeeded();
    assertThat(here.lines().count()).isGreaterThan(200);
    for (String route :
        List.of("--server=" + serving.http.address(""), "--kafka=" + serving.brokers)) {
      List<Object> remote = new ArrayList<>(command);
      remote.add(route);
      Scans.assertSame(Run.cli(remote.toArray()).succeeded(), here);
    }
  }
}
