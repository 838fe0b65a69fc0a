package org.methylstream.cli.predict;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static org.methylstream.cli.predict.Run.predict;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Real files from other projects, which are not in this repository. Skipped without them. */
class SharedDataTest {
  private static final Path DATA = Run.HOME.resolve("../shared/data");
  private static final Path REFSEQ = DATA.resolve("scan/refseq_NT_187562");

  @TempDir Path folder;

  @BeforeEach
  void requireTheData() {
    assumeTrue(Files.isDirectory(DATA));
  }

  @ParameterizedTest
  @ValueSource(strings = {"annotation.gff3", "annotation.gtf"})
  void splicedTranscriptsScoreAsThoseOfGffreadDo(String annotation) {
    assertThat(
            predict(
                    "--all",
                    REFSEQ.resolve("genome.fa.gz"),
                    "--annotation",
                    REFSEQ.resolve(annotation))
                .scores())
        .hasSizeGreaterThan(7000)
        .isEqualTo(predict("--all", REFSEQ.resolve("expected_transcripts.fa")).scores());
  }

  @Test
  void conformanceFilesAreReadOrRefusedAsTheirNamesSay() throws IOException {
    String bases = "\n" + "N".repeat(300_000) + "\n";
    Path genome = Files.writeString(folder.resolve("genome.fa"), ">19" + bases + ">22" + bases);
    try (Stream<Path> files = Files.walk(DATA.resolve("conformance"))) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        String name = file.getFileName().toString();
        Run run = name.endsWith(".bed") ? predict(genome, "--sites", file) : predict(file);
        if (name.matches("error_.*|bad_.*|aster.pro")) {
          run.assertRefused(1, name + ", line ");
        } else {
          assertThat(run.status()).as(run.err()).isZero();
        }
      }
    }
  }
}
