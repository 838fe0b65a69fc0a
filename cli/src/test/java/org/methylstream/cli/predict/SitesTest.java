package org.methylstream.cli.predict;

import static org.assertj.core.api.Assertions.assertThat;
import static org.methylstream.cli.predict.Run.predict;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SitesTest {
  private static final String[] VERDICT = {"base", "score", "call"};
  private static ToyGenome toy;

  @BeforeAll
  static void makeGenome(@TempDir Path folder) {
    toy = new ToyGenome(folder);
  }

  private static Run sites(String bed, Object... more) {
    return predict(
        Stream.concat(Stream.of(toy.fasta, "--sites", toy.write("sites.bed", bed)), Stream.of(more))
            .toArray());
  }

  private static String window(int position) {
    return toy.chromosome("9").substring(position - 21, position + 20);
  }

  @Test
  void aSiteScoresAsItsOwnWindowOnItsOwnStrand() {
    Run run =
        sites("9\t2499\t2500\tx\t0\t-\n9\t99\t100\tx\t0\t-\n9\t99\t100\tx\t0\t+\n9\t99\t100\n");
    assertThat(run.columns("sequence", "position", "strand"))
        .containsExactly("chr9 100 +", "chr9 100 -", "chr9 2500 -");
    assertThat(run.columns(VERDICT))
        .isEqualTo(
            predict(
                    window(100),
                    ToyGenome.reverseComplement(window(100)),
                    ToyGenome.reverseComplement(window(2500)))
                .columns(VERDICT));
  }

  @Test
  void aLongIntervalOnTheReverseStrandScoresAsTheReverseComplement() {
    String bases = ToyGenome.bases(new Random(1), 9000);
    Path bed = toy.write("long.bed", "long\t0\t9000\tx\t0\t-\n");
    Run run = predict(toy.write("long.fa", ">long\n" + bases), "--sites", bed, "--edges", "pad");
    assertThat(
            run.rows().stream()
                .map(row -> (9001 - Integer.parseInt(row.get("position"))) + " " + row.get("score"))
                .sorted()
                .toList())
        .isEqualTo(
            predict("--all", "--edges", "pad", ToyGenome.reverseComplement(bases))
                .columns("position", "score")
                .stream()
                .sorted()
                .toList());
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "track name=x\r\n# note\r\nchr9\t99\t100\ta b\t0\t-\r\n\r\n",
        "My sites\nchrom,start,end,name,score,strand\n\"9\",99,100,,0,-\n,,,,,\n",
        "\ufeffCHR9;99;100;x;0,5;-",
        "9  99  100.0 -",
        "9\t99\t100\tm\t7\t-\t99\t100\t255,0,0\t7\t14.29\t1\t6\t0"
      })
  void aListSavedAnotherWayNamesTheSameSite(String bed) {
    assertThat(sites(bed).columns("position", "strand")).containsExactly("100 -");
  }

  @Test
  void bed12NamesItsBlocksOnly() {
    assertThat(sites("9\t99\t202\tx\t0\t+\t99\t99\t0\t2\t1,2,\t0,101,").columns("position"))
        .containsExactly("100", "201", "202");
  }

  @Test
  void withAnAnnotationASiteGetsARowInEachTranscriptOfItsStrand() {
    Run run = sites("9\t195\t196\n9\t574\t575\tx\t0\t-\nENST4\t29\t30\n", "--annotation", toy.gtf);
    assertThat(run.columns("sequence", "chrom_position"))
        .containsExactly("ENST1 196", "ENST3 196", "ENST2 575", "ENST4 211");
    assertThat(predict("--all", toy.fasta, "--annotation", toy.gtf).lines())
        .containsAll(run.lines());
  }

  @Test
  void everySiteWithoutARowIsReportedWithItsReason() throws IOException {
    Run run = sites("9\t4\t5\tx\t0\t-\n9\t3000\t3002\nchrX\t9\t10\n");
    assertThat(run.rows()).isEmpty();
    assertThat(run.err())
        .contains(
            "'chr9' position 5 (-) not scored: the window runs off the record",
            "'9' positions 3001-3002 not scored: it lies past the record's end",
            "'chrX' position 10 not scored: the input has no record of this name");
    Path list = toy.write("unscored.bed", "");
    sites(
            "9\t249\t250\n9\t149\t150\tx\t0\t-\n9\t100\t101\n",
            "--annotation",
            toy.gtf,
            "--unscored",
            list)
        .lines();
    assertThat(Files.readAllLines(list))
        .containsExactly(
            "chr9\t100\t101\tunscored\t0\t+\tthe window runs off the record (nm-human, position 1 of 'ENST1')",
            "9\t149\t150\tunscored\t0\t-\tno transcript has an exon there on that strand",
            "9\t249\t250\tunscored\t0\t.\tno transcript has an exon there on that strand");
  }

  @Test
  void aTrackHoldsNamedSitesOnlyIfTheyAreCalledOrAllAreAskedFor() {
    String bed = "9\t99\t101\tx\t0\t-\n";
    assertThat(sites(bed, "--format", "bed", "--max-p", 0).lines()).isEmpty();
    assertThat(sites(bed, "--format", "bed", "--max-p", 0, "--all").out())
        .matches("chr9\t99\t100\t.m\t\\d+\t-\nchr9\t100\t101\t.m\t\\d+\t-\n");
  }

  @ParameterizedTest
  @CsvSource({
    "NC_000009.12 99 100, 'It has ''NC_000009.12''; the input has ''scaffold'', ''chr9'''",
    "9 100 100, write base 100 as 99 to 100",
    "9 -1 100, the start (column 2) is '-1'",
    "9 1.23E+08 1.23E+08, the start (column 2)",
    "9 100, 'BED needs a name, a start and an end'",
    "chr9:100-101, 'BED needs a name, a start and an end'",
    "9 99 100 x 0 plus, the strand (column 6) is 'plus'"
  })
  void aBadListIsRefusedWithItsCause(String line, String cause) {
    sites(line).assertRefused(1, "sites.bed", cause);
  }
}
