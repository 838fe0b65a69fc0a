package org.methylstream.cli.genes;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.google.common.base.Splitter;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.methylstream.cli.Main;
import org.methylstream.genes.report.ResultFolder;

class RankTest {
  private static final Path HOME = Path.of(System.getProperty("methylstream.home"));
  private static final Path EXAMPLE = HOME.resolve("examples/genes");
  private static final Path FEATURES = EXAMPLE.resolve("features");
  private static final Path KNOWN = EXAMPLE.resolve("known.txt");

  @TempDir static Path shared;
  @TempDir Path folder;
  private static Run example;

  private record Run(int status, String err, Path results) {
    static Run of(Path results, Object... options) {
      StringWriter err = new StringWriter();
      String[] arguments =
          Stream.concat(Stream.of("genes", "rank", "-o", results), Stream.of(options))
              .map(Object::toString)
              .toArray(String[]::new);
      return new Run(
          Main.commandLine().setErr(new PrintWriter(err)).execute(arguments),
          err.toString(),
          results);
    }

    String text(String file) throws IOException {
      assertThat(status).as(err).isZero();
      return Files.readString(results.resolve(file));
    }

    JsonNode metrics() throws IOException {
      return new ObjectMapper().readTree(text("metrics.json"));
    }

    List<String> column(String file, String name) throws IOException {
      List<List<String>> rows = text(file).lines().map(Splitter.on('\t')::splitToList).toList();
      return rows.stream().skip(1).map(row -> row.get(rows.getFirst().indexOf(name))).toList();
    }

    void assertRefused(int expected, String cause) {
      assertThat(status).as(err).isEqualTo(expected);
      assertThat(err).contains(cause).doesNotContain("Exception", "fitting");
    }
  }

  private static Run whole(Path results, Object... options) {
    Stream<Object> checks =
        Stream.of(
            "--network",
            EXAMPLE.resolve("network.tsv"),
            "--gene-sets",
            EXAMPLE.resolve("terms.gmt"),
            "--top",
            20);
    return bare(results, Stream.concat(checks, Stream.of(options)).toArray());
  }

  private static Run bare(Path results, Object... options) {
    Stream<Object> inputs =
        Stream.of(
            "--known", KNOWN, "--features", FEATURES, "--aliases", EXAMPLE.resolve("aliases.tsv"));
    return Run.of(results, Stream.concat(inputs, Stream.of(options)).toArray());
  }

  @BeforeAll
  static void rankTheExample() {
    example = whole(shared.resolve("example"), "--threads", 3);
  }

  @Test
  void theExampleFindsItsHiddenGenesAndTheChecksAgree() throws IOException {
    assertThat(example.text("ranking.tsv"))
        .startsWith("rank\tgene\tscore\tknown\t")
        .hasLineCount(601);
    assertThat(example.column("ranking.tsv", "known")).filteredOn("yes"::equals).hasSize(30);
    assertThat(example.column("ranking.tsv", "score"))
        .map(Double::valueOf)
        .isSortedAccordingTo(Comparator.reverseOrder());
    assertThat(example.column("candidates.tsv", "gene"))
        .hasSize(20)
        .filteredOn(Files.readAllLines(EXAMPLE.resolve("hidden.txt"))::contains)
        .hasSizeGreaterThanOrEqualTo(5);
    assertThat(example.metrics().at("/auc").asDouble()).isGreaterThan(0.9);
    assertThat(example.metrics().at("/network/p").asDouble()).isLessThan(0.01);
    assertThat(example.column("communities.tsv", "best_term"))
        .contains(
            "made-up tRNA methylation", "made-up rRNA methylation", "made-up mRNA methylation");
    assertThat(example.column("feature-importance.tsv", "feature").subList(0, 15))
        .contains("testis");
    assertThat(example.column("candidates.tsv", "lifted_by").getFirst()).contains("[complexes]");
  }

  @Test
  void theSeedFixesEveryFileOnAnyNumberOfThreads() throws IOException {
    Run again = whole(folder.resolve("again"), "--threads", 1, "--quiet");
    assertThat(again.err).isEmpty();
    List<String> written = List.of(example.results.toFile().list());
    assertThat(written).contains("report.html", "communities.tsv").isSubsetOf(ResultFolder.files());
    for (String file : written) {
      assertThat(again.results.resolve(file)).hasSameBinaryContentAs(example.results.resolve(file));
    }
    Run other = bare(again.results, "--seed", 2);
    assertThat(other.column("ranking.tsv", "score"))
        .isNotEqualTo(example.column("ranking.tsv", "score"));
    assertThat(other.results.resolve("communities.tsv"))
        .as("an earlier run's table")
        .doesNotExist();
  }

  @Test
  void theNetworkAndTheGeneSetsDoNotShapeTheRanking() throws IOException {
    Run run = bare(folder);
    assertThat(run.column("ranking.tsv", "gene")).isEqualTo(example.column("ranking.tsv", "gene"));
    assertThat(run.column("ranking.tsv", "score"))
        .isEqualTo(example.column("ranking.tsv", "score"));
  }

  @Test
  void thePapersMethodIsAChoice() throws IOException {
    Run run =
        bare(
            folder,
            "--predictors",
            "filtered",
            "--rank-by",
            "gradient-boosting",
            "--exclude",
            "Complexes",
            "--sets",
            2);
    assertThat(run.column("ranking.tsv", "score"))
        .isEqualTo(run.column("ranking.tsv", "gradient_boosting"));
    assertThat(run.column("sources.tsv", "source")).containsExactly("expression", "proteins");
    assertThat(run.column("feature-importance.tsv", "source")).containsOnly("proteins");
    assertThat(run.metrics().at("/balanced_sets").asInt()).isEqualTo(10);
  }

  @Test
  void theFullSearchChoosesAmongTheAuthorsSettings() throws IOException {
    Path known = Files.write(folder.resolve("known.txt"), Files.readAllLines(KNOWN).subList(3, 13));
    Run run =
        Run.of(
            folder.resolve("out"),
            "--known",
            known,
            "--features",
            FEATURES,
            "--search",
            "full",
            "--sets",
            1);
    assertThat(run.column("settings.tsv", "settings"))
        .filteredOn(chosen -> chosen.matches(".*trees (500|1000|2500|5000)"))
        .hasSize(5);
  }

  @Test
  void namesStayTextAndUnmatchedGenesAreNamed() throws IOException {
    Path known =
        Files.writeString(folder.resolve("known.txt"), Files.readString(KNOWN) + "NOSUCH\n");
    Path odd =
        Files.writeString(folder.resolve("odd.gmt"), "</script><b>\t\t=1+1\t</script>\tTOY001\n");
    Run run =
        Run.of(
            folder.resolve("out"),
            "--known",
            known,
            "--features",
            FEATURES,
            odd,
            "--sets",
            1,
            "-q");
    assertThat(run.err)
        .isEqualToIgnoringNewLines(
            "left out of the known genes: 'NOSUCH' is in no source of features");
    assertThat(run.column("ranking.tsv", "gene")).contains("'=1+1", "</script>");
    assertThat(run.text("report.html")).contains("NOSUCH").doesNotContain("\"</script>");
  }

  @Test
  void badInputAndUsageAreRefusedBeforeAnyFittingAndNothingIsLost() throws IOException {
    Path out = folder.resolve("out");
    Path few = Files.writeString(folder.resolve("candidates.tsv"), "TOY001\nTOY002\n");
    Run.of(out, "--known", few, "--features", FEATURES).assertRefused(1, "2 of its 2 symbols");
    Run.of(folder, "--known", few, "--features", FEATURES).assertRefused(1, "would replace");
    Run.of(out, "--known", KNOWN, "--features", folder)
        .assertRefused(1, "would be read as features");
    bare(few).assertRefused(1, "is a file");
    bare(out, "--network", Files.writeString(folder.resolve("net"), "A B\n"))
        .assertRefused(1, "none of the known genes");
    bare(out, "--exclude", "protein").assertRefused(1, "did you mean 'proteins'");
    bare(out, "--min-variance", 0.1).assertRefused(2, "needs --predictors filtered");
    bare(out, "--network-cutoff", 700).assertRefused(2, "needs --network");
    bare(out, "--top", 0).assertRefused(2, "--top takes 1 to");
    assertThat(out).doesNotExist();
    assertThat(few).hasContent("TOY001\nTOY002\n");
  }

  @Test
  void theRealReducedSourcesFindHeldOutGenesAndTheNetworkAgrees() throws IOException {
    Path data = HOME.resolveSibling("shared/data/genes");
    assumeTrue(Files.isDirectory(data));
    Run run =
        Run.of(
            folder,
            "--known",
            data.resolve("known_genes.txt"),
            "--features",
            data.resolve("gmt"),
            data.resolve("harmonizome"),
            data.resolve("expression"),
            "--exclude",
            "GO,InterPro,Jensen",
            "--aliases",
            data.resolve("hgnc_symbols.tsv.gz"),
            "--network",
            data.resolve("network/string_v11.5_gt700.tsv.gz"),
            "--sets",
            4);
    assertThat(run.column("known-genes.tsv", "status"))
        .hasSize(92)
        .filteredOn("renamed"::equals)
        .hasSize(11);
    assertThat(run.metrics().at("/sources")).hasSize(15);
    assertThat(run.metrics().at("/network/known_nodes").asInt()).isEqualTo(88);
    assertThat(run.metrics().at("/auc").asDouble()).isGreaterThan(0.87);
    assertThat(run.metrics().at("/network/degree_matched_p").asDouble()).isLessThan(0.01);
  }
}
