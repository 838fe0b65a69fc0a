package org.methylstream.cli.predict;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.methylstream.cli.predict.Run.CASES;
import static org.methylstream.cli.predict.Run.predict;

import htsjdk.samtools.util.BlockCompressedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Random;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OutputTest {
  private static final Path CLEAN = CASES.resolve("clean.fa");

  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({
    "a.tsv, tsv",
    "a.txt, tsv",
    "a.CSV, csv",
    "a.jsonl, jsonl",
    "a.bed, bed",
    "a.bedGraph, bedgraph"
  })
  void theNameImpliesTheFormatAndTheCompression(String name, String format) throws IOException {
    String expected = predict("--all", CLEAN, "--format", format).out();
    Path packed = folder.resolve(name + ".gz");
    Run.of("predict", "--all", CLEAN, "-o", folder.resolve(name)).lines();
    Run.of("predict", "--all", CLEAN, "-o", packed).lines();
    assertThat(Files.readString(folder.resolve(name))).isNotEmpty().isEqualTo(expected);
    try (InputStream unpacked = new GZIPInputStream(Files.newInputStream(packed))) {
      assertThat(new String(unpacked.readAllBytes(), UTF_8)).isEqualTo(expected);
    }
    assertThat(BlockCompressedInputStream.checkTermination(packed))
        .isEqualTo(BlockCompressedInputStream.FileTermination.HAS_TERMINATOR_BLOCK);
  }

  @Test
  void eachFormatHoldsTheSameRow() {
    String window = ToyGenome.bases(new Random(1), 20) + "G" + "C".repeat(20);
    Map<String, String> row = predict(window, "--max-p", 1).rows().getFirst();
    String score = row.get("score");
    assertThat(predict(window, "--max-p", 1, "--format", "jsonl", "--window").lines())
        .containsExactly(
            """
            {"sequence":"sequence1","position":21,"base":"G","modification":"Gm","score":%s,\
            "p_value":%s,"call":"yes","filter":"PASS","model":"nm-human","window":"%s"}\
            """
                .formatted(score, row.get("p_value"), window.replace('T', 'U')));
    assertThat(predict(window, "--max-p", 1, "--format", "csv").lines())
        .containsExactly(String.join(",", row.keySet()), String.join(",", row.values()));
    assertThat(predict(window, "--max-p", 1, "--format", "bed").lines())
        .containsExactly(
            "sequence1\t20\t21\tGm\t"
                + (Integer.parseInt(score.replace(".", "")) + 5) / 10
                + "\t+");
    assertThat(predict(window, "--max-p", 1, "--format", "bedgraph").lines())
        .containsExactly("sequence1\t20\t21\t" + score);
  }

  @Test
  void csvKeepsIdsFromBecomingFormulas() {
    assertThat(predict("--all", CASES.resolve("special/markup-in-id.fa"), "--format", "csv").out())
        .contains("\n'=1+1,", "\n<b>x</b>,", "\n\"a,\"\"b\"\"\",")
        .doesNotContain("\n=");
  }

  @Test
  void aFailedRunLeavesTheEarlierFileAsItWas() throws IOException {
    Path earlier = Files.writeString(folder.resolve("calls.tsv"), "earlier");
    Run.of("predict", "--all", CLEAN, CASES.resolve("refuse/protein.fa"), "-o", earlier)
        .assertRefused(1, "protein");
    assertThat(earlier).hasContent("earlier");
    assertThat(folder.toFile().list()).containsExactly("calls.tsv");
  }

  @Test
  void anInputIsNeverOverwritten() throws IOException {
    Path input = Files.copy(CLEAN, folder.resolve("input"));
    Path link = Files.createSymbolicLink(folder.resolve("link"), input);
    Run.of("predict", input, "-o", link).assertRefused(2, "is an input");
    Run.of("predict", input, "--unscored", input).assertRefused(2, "is an input");
    assertThat(input).hasSameBinaryContentAs(CLEAN);
  }
}
