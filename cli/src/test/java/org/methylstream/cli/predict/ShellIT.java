package org.methylstream.cli.predict;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static org.methylstream.cli.predict.Run.predict;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** The packaged command as a process, among the pipes, terminals and tools of a user's shell. */
@EnabledOnOs(OS.LINUX)
class ShellIT {
  @TempDir Path folder;

  /** Not the launcher, which would start a second build in the middle of this one. */
  @BeforeEach
  void putTheCommandOnThePath() throws IOException {
    Path command = Files.createDirectory(folder.resolve("bin")).resolve("methylstream");
    Files.writeString(
        command,
        """
        #!/bin/sh
        exec '%s/bin/java' --add-modules=jdk.incubator.vector --enable-native-access=ALL-UNNAMED \
          --sun-misc-unsafe-memory-access=allow -Dmethylstream.home="$REPOSITORY" \
          -jar "$REPOSITORY/cli/target/methylstream-cli.jar" "$@"
        """
            .formatted(System.getProperty("java.home")));
    assertThat(command.toFile().setExecutable(true)).isTrue();
  }

  private Run shell(String script) throws IOException, InterruptedException {
    Path out = folder.resolve("out");
    Path err = folder.resolve("err");
    ProcessBuilder bash =
        new ProcessBuilder(
                "bash",
                "-o",
                "pipefail",
                "-ec",
                "PATH=$PWD/bin:$PATH; cp -r \"$REPOSITORY/examples\" .\n" + script)
            .directory(folder.toFile())
            .redirectOutput(out.toFile())
            .redirectError(err.toFile());
    bash.environment().putAll(Map.of("REPOSITORY", Run.HOME.toString(), "TERM", "xterm"));
    Process process = bash.start();
    if (!process.waitFor(5, TimeUnit.MINUTES)) {
      process.descendants().forEach(ProcessHandle::destroyForcibly);
      process.destroyForcibly();
    }
    return new Run(
        process.waitFor(),
        Files.readString(out),
        Files.readString(err).replaceAll("WARNING: Using incubator.*\n", ""));
  }

  private void assumeInstalled(String tool) throws IOException, InterruptedException {
    assumeTrue(shell("command -v " + tool).status() == 0, tool + " is not installed");
  }

  @Test
  void aClosedPipeEndsQuietly() throws Exception {
    Run run = shell("gzip < examples/transcripts.fa | methylstream predict --all - | head -2");
    assertThat(run.columns("sequence", "position")).containsExactly("tx1 21");
    assertThat(run.err()).isEmpty();
  }

  @Test
  void aFullDiskIsAnError() throws Exception {
    shell("methylstream predict examples/transcripts.fa > /dev/full")
        .assertRefused(1, "cannot write standard output");
  }

  @Test
  void progressShowsOnATerminalOnly() throws Exception {
    assumeInstalled("script");
    String command = "methylstream predict examples/transcripts.fa -o calls.tsv";
    assertThat(shell("script -qec '" + command + "' /dev/null < /dev/null").out())
        .containsPattern("\\[[= ]+\\] +\\d+%");
    assertThat(shell(command).err()).startsWith("4 records, ").doesNotContain("\r", "%");
  }

  @Test
  void aRankingStartedOnATerminalLogsWholeLines() throws Exception {
    assumeInstalled("script");
    String command =
        "methylstream genes rank --known examples/genes/known.txt --features examples/genes/features --aliases examples/genes/aliases.tsv --sets 1 -o ranking 2> log";
    assertThat(shell("script -qec '" + command + "' /dev/null < /dev/null; cat log").out())
        .contains("%  reading\n")
        .doesNotContain("\033");
  }

  @Test
  void theVersionIsShownAndTheShellCompletesOptionsAndModels() throws Exception {
    Run run =
        shell(
            """
            methylstream --version
            set +e
            source <(methylstream completion)
            complete_line() {
              COMP_WORDS=("$@") COMP_CWORD=$(($# - 1)) COMP_LINE="$*"
              _complete_methylstream 2> /dev/null
              echo "${COMPREPLY[@]}"
            }
            complete_line methylstream predict --anno
            complete_line methylstream predict -m nm-hum
            """);
    assertThat(run.out()).matches("methylstream \\d+\\.\\d+\\S+\n--annotation\nnm-human.*\n");
  }

  @Test
  void bedtoolsFindsEachReportedBaseOnBothStrands() throws Exception {
    assumeInstalled("bedtools");
    Run run =
        shell(
            """
            cp examples/genome.fa .
            methylstream predict --all genome.fa --annotation examples/genes.gtf -o sites.bed
            LC_ALL=C sort -c -k1,1 -k2,2n sites.bed
            bedtools getfasta -s -bedOut -fi genome.fa -bed sites.bed | cut -f4,6,7 | sort -u | tr '\\t' ' '
            """);
    assertThat(run.lines())
        .containsExactlyInAnyOrder(
            "Am + A", "Am - A", "Cm + C", "Cm - C", "Gm + G", "Gm - G", "Um + T", "Um - T");
  }

  @Test
  void theExampleWorkflowRuns() throws Exception {
    assumeInstalled("snakemake");
    Run run =
        shell(
            """
            XDG_CACHE_HOME=$PWD snakemake --snakefile examples/Snakefile --directory work --cores 2 >&2
            cat work/results/calls.bed
            zcat work/results/variants.effects.tsv.gz
            """);
    Path genome = Run.HOME.resolve("examples/genome.fa");
    Path genes = genome.resolveSibling("genes.gtf");
    assertThat(run.lines())
        .isEqualTo(
            (predict(genome, "--annotation", genes, "--format", "bed").out()
                    + predict(
                            genome,
                            "--annotation",
                            genes,
                            "--vcf",
                            genome.resolveSibling("variants.vcf"))
                        .out())
                .lines()
                .toList());
  }
}
