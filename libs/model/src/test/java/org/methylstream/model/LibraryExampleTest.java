package org.methylstream.model;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.methylstream.sequence.Bases;
import org.methylstream.sequence.ScanOptions;

class LibraryExampleTest {
  private static final Path HOME = Path.of(System.getProperty("methylstream.home"));

  @Test
  void theExampleRunsOnThisLibraryAloneAndWithNoJvmOption() throws Exception {
    String classPath = System.getProperty("java.class.path");
    String sequence = Bases.letters(new RandomStack(1).bases(1000), 0, 1000);
    Path file = HOME.resolve("models/nm-human.model");

    Process java =
        new ProcessBuilder(
                System.getProperty("java.home") + "/bin/java",
                "-cp",
                classPath,
                HOME + "/examples/library/Calls.java",
                file.toString(),
                sequence)
            .redirectError(ProcessBuilder.Redirect.DISCARD)
            .start();

    assertThat(java.inputReader(UTF_8).lines().toList())
        .isNotEmpty()
        .isEqualTo(
            ModelFile.read(file).scan("x", sequence, ScanOptions.DEFAULT).rows().stream()
                .map(row -> row.position() + " " + row.modification() + " " + row.score() + " true")
                .toList());
    assertThat(java.waitFor()).isZero();
    assertThat(classPath).doesNotContain("io/quarkus", "apache/kafka", "smile-core");
  }
}
