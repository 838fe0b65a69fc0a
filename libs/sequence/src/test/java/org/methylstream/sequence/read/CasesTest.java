package org.methylstream.sequence.read;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.methylstream.sequence.Bases;
import org.methylstream.sequence.InputException;

class CasesTest {
  private static final Path CASES = Path.of("src/test/resources/cases");

  static List<Path> same() throws IOException {
    try (Stream<Path> files = Files.list(CASES.resolve("same"))) {
      return files.toList();
    }
  }

  @ParameterizedTest
  @MethodSource("same")
  void aFileSavedAnotherWayHoldsTheSameRecords(Path file) throws IOException {
    assertThat(
            SequenceFiles.readAll(file).stream()
                .filter(record -> record.bases().length > 0)
                .flatMap(
                    r -> Stream.of(">" + r.id(), Bases.letters(r.bases(), 0, r.bases().length))))
        .isEqualTo(Files.readAllLines(CASES.resolve("clean.fa")));
  }

  @ParameterizedTest
  @CsvSource({
    "cut-short.fa.gz, cut short",
    "protein.fa, line 2: in record 'p1'",
    "short-quality.fastq, line 4: record 'r1' has 60 bases but 40 qualities",
    "web-page.fa, line 1: this is not FASTA"
  })
  void aBadFileIsRefusedWithItsPlaceAndCause(String file, String message) {
    assertThatThrownBy(() -> SequenceFiles.readAll(CASES.resolve("refuse").resolve(file)))
        .isInstanceOf(InputException.class)
        .hasMessageContainingAll(file, message);
  }
}
