package org.methylstream.system;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.methylstream.sequence.ScanOptions;

/** The archive, unpacked on a path with a space, made read-only, and run through a link. */
class ArchiveIT {
  @TempDir private static Path folder;
  private static Path home;

  @BeforeAll
  static void unpack() throws Exception {
    home = Files.createDirectory(folder.resolve("read only"));
    String archive =
        "dist/target/methylstream-" + System.getProperty("methylstream.version") + ".tar.gz";
    Run.of(List.of("tar", "-xzf", archive, "--strip-components=1", "-C", home.toString()), Map.of())
        .succeeded();
    Run.of(List.of("chmod", "-R", "a-w", home.toString()), Map.of()).succeeded();
    Files.createSymbolicLink(folder.resolve("link"), home.resolve("methylstream"));
  }

  @AfterAll
  static void nothingWasWrittenInIt() throws Exception {
    assertThat(
            Run.of(
                    List.of("find", home.toString(), "-newer", folder.resolve("link").toString()),
                    Map.of())
                .succeeded())
        .isEmpty();
    Run.of(List.of("chmod", "-R", "u+w", home.toString()), Map.of()).succeeded();
  }

  @Test
  void demoAndPredictPrintTheExamplesCalls() throws Exception {
    Path example = home.resolve("examples/transcripts.fa");
    String expected = Scans.tsv(Files.readString(example), ScanOptions.DEFAULT);

    assertThat(run("demo")).isEqualTo(expected).contains("\tyes\t");
    assertThat(run("predict", example.toString())).isEqualTo(expected);
  }

  @Test
  void itTrainsAModelThatLearnsAPlantedMotif() throws Exception {
    Random random = new Random(1);
    List<String> rows = new ArrayList<>(List.of("seq,label"));
    for (int i = 0; i < 200; i++) {
      String window =
          Scans.bases(random, 18) + (i % 2 == 0 ? "CCAGG" : "TTATT") + Scans.bases(random, 18);
      rows.add(window.replace('N', 'A') + "," + i % 2);
    }
    Files.write(folder.resolve("train.csv"), rows);

    run(
        "train",
        "--recipe",
        "compact",
        "--modification",
        "m6A",
        "--data",
        "train.csv",
        "-o",
        "motif.model");

    assertThat(
            Http.JSON
                .readTree(run("evaluate", "-m", "motif.model", "--data", "train.csv", "--json"))
                .path("auc")
                .asDouble())
        .isGreaterThan(0.99);
  }

  private static String run(String... arguments) throws Exception {
    List<String> command =
        new ArrayList<>(List.of("sh", "-c", "cd \"$0\" && exec ./link \"$@\"", folder.toString()));
    command.addAll(List.of(arguments));
    return Run.of(command, Map.of("JAVA_HOME", System.getProperty("java.home"))).succeeded();
  }
}
