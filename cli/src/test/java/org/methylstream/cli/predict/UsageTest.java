package org.methylstream.cli.predict;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class UsageTest {
  @ParameterizedTest
  @CsvSource({
    "predict, 2, INPUT",
    "predcit x, 2, did you mean 'predict'",
    "predict --anotation=a x, 2, did you mean '--annotation'",
    "predict --max-p 2 x, 2, between 0 and 1",
    "predict --max-p 0.1 --min-score 0.5 x, 2, not both",
    "predict --threads 0 x, 2, --threads must be from 1",
    "predict --format xml x, 2, --format",
    "predict -o calls.xlsx x, 2, cannot write .xlsx",
    "predict --vcf v x, 2, --vcf needs --annotation",
    "predict --vcf v --annotation a --format bed x, 2, two scores",
    "predict --format bedgraph -m a -m b x, 2, one model's scores",
    "predict --sites - -, 2, Only one file can be standard input",
    "predict --server a/b://c ACGUACGUACGU, 2, --server takes an address",
    "predict absent.fa, 1, absent.fa: no such file",
    "predict -m nm-humen ACGUACGUACGU, 1, did you mean 'nm-human'"
  })
  void aSlipIsNamedWithWhatToDo(String command, int status, String message) {
    Run.of((Object[]) command.split(" ", -1)).assertRefused(status, message);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "--data=",
        "--positives=",
        "--negatives=",
        "--test=",
        "--background=",
        "--transfer=other=",
        "--recipe="
      })
  void trainDoesNotWriteItsModelOverAnInput(String option, @TempDir Path folder)
      throws IOException {
    Path input = Files.writeString(folder.resolve("input.txt"), "precious");

    Run.of("train", "--modification", "m6A", option + input, "-o", folder.resolve("./input.txt"))
        .assertRefused(2, "input.txt is an input");
    assertThat(input).hasContent("precious");
  }

  @Test
  void aFileInTheWayOfAFolderIsNamedAsSuch(@TempDir Path folder) throws IOException {
    Path file = Files.createFile(folder.resolve("kafka"));

    Run.of("serve", "--port", 0, "--kafka-port", 0, "--data-dir", folder)
        .assertRefused(1, file + " is in the way of a folder");
  }

  @Test
  void helpHasExamples() {
    assertThat(Run.of("--help").out()).contains("Examples:", "completion");
    assertThat(Run.of("predict", "--help").out()).contains("Examples:", "--annotation genes.gtf");
  }
}
