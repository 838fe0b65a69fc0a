package org.methylstream.cli.predict;

import static org.assertj.core.api.Assertions.assertThat;
import static org.methylstream.cli.predict.Run.cells;
import static org.methylstream.cli.predict.Run.predict;
import static org.methylstream.cli.predict.ToyGenome.TRANSCRIPTS;
import static org.methylstream.cli.predict.ToyGenome.each;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.methylstream.cli.predict.ToyGenome.Transcript;

class AnnotationTest {
  private static ToyGenome toy;
  private static Run spliced;

  @BeforeAll
  static void splice(@TempDir Path folder) {
    toy = new ToyGenome(folder);
    spliced = annotated(toy.fasta, toy.gtf);
  }

  private static Run annotated(Path input, Path annotation) {
    return predict("--all", input, "--annotation", annotation);
  }

  @Test
  void aGenomesTranscriptsScoreAsTheirOwnFastaDoes() {
    assertThat(spliced.scores())
        .hasSize(710)
        .isEqualTo(predict("--all", toy.transcriptFasta()).scores());
  }

  @Test
  void eachRowNamesItsPlaceInTheGenomesOwnSpelling() {
    for (Map<String, String> row : spliced.rows()) {
      Transcript t = ToyGenome.transcript(row.get("sequence"));
      int position = t.positions().get(Integer.parseInt(row.get("position")) - 1);
      assertThat(cells(row, "chrom", "chrom_position", "strand", "gene"))
          .isEqualTo("chr%s %s %s %s", t.chrom(), position, t.strand(), t.gene());
    }
  }

  static Stream<String> dialects() {
    return Stream.of(
        // Ensembl
        each(
            t ->
                t.spanLine("gene", "ID=gene:G" + t.gene() + ";Name=" + t.gene())
                    + t.spanLine(
                        "lnc_RNA",
                        "ID=transcript:%s;Parent=gene:G%s;Name=x-201".formatted(t.id(), t.gene()))
                    + t.exonLines(_ -> "Parent=transcript:" + t.id() + ";Name=ENSE1")),
        // Ensembl, where a gene's type may be RNA
        each(
            t ->
                t.spanLine("RNA", "ID=gene:G" + t.id() + ";Name=" + t.gene())
                    + t.spanLine(
                        "transcript", "ID=transcript:%s;Parent=gene:G%s".formatted(t.id(), t.id()))
                    + t.exonLines(_ -> "Parent=transcript:" + t.id())),
        // GENCODE
        each(t -> t.exonLines(_ -> "ID=exon:1;Parent=%s;gene_name=%s".formatted(t.id(), t.gene()))),
        // RefSeq
        each(
            t ->
                t.spanLine(
                        "mRNA",
                        "ID=rna-%s;Parent=gene-x;Note=a%%3B b+c 5%%;gene=%s"
                            .formatted(t.id(), t.gene()))
                    + t.exonLines(_ -> "ID=exon-1;Parent=rna-" + t.id())
                    + t.spanLine("CDS", "ID=cds-1;Parent=rna-" + t.id())),
        each(
            t ->
                t.spanLine("gene", "gene_id \"" + t.gene() + "\"; transcript_id \"\";")
                    + t.exonLines(
                        _ ->
                            "gene_id \"%s\"; note \"a; transcript_id b\"; transcript_id \"%s\";"
                                .formatted(t.gene(), t.id()))),
        // Coding parts alone
        each(t -> t.exonLines(_ -> "gene_id %s; transcript_id %s".formatted(t.gene(), t.id())))
            .replace("exon", "CDS"));
  }

  @ParameterizedTest
  @MethodSource("dialects")
  void everyDialectInAnyLineOrderGivesTheSameRows(String annotation) {
    List<String> lines = new ArrayList<>(annotation.lines().toList());
    Collections.shuffle(lines, new Random(1));
    String text =
        "##gff-version 3\r\n\r\n" + String.join("\r\n", lines) + "\r\n##FASTA\r\n>9\r\nACGT\r\n";
    assertThat(annotated(toy.fasta, toy.write("dialect", text)).lines()).isEqualTo(spliced.lines());
  }

  @ParameterizedTest
  @ValueSource(strings = {"\"\"", "\\\""})
  void anAnnotationWhoseCellsWereQuotedGivesTheSameRows(String innerQuote) throws IOException {
    String quoted =
        Files.readString(toy.gtf).replace("\"", innerQuote).replaceAll("[^\t\n]+", "\"$0\"");
    assertThat(annotated(toy.fasta, toy.write("quoted.gtf", quoted)).lines())
        .isEqualTo(spliced.lines());
  }

  @Test
  void anExonMayHaveSeveralParents() {
    Path shared = toy.write("shared.gff3", "9\t.\texon\t101\t141\t.\t+\t.\tParent=a,b%2Cc\n");
    assertThat(annotated(toy.fasta, shared).columns("sequence", "chrom_position", "gene"))
        .containsExactly("a 121 NA", "b,c 121 NA");
  }

  @ParameterizedTest
  @ValueSource(strings = {"", ".7", ".7|ENSG1.2|-|name-201|210|lncRNA|"})
  void aTranscriptFastaGetsTheSameCoordinates(String suffix) {
    Path fasta =
        toy.write("named.fa", each(t -> ">" + t.id() + suffix + "\n" + toy.spliced(t) + "\n"));
    String[] columns = {"position", "score", "chrom_position", "strand", "gene"};
    Run run = annotated(fasta, toy.gtf);
    assertThat(run.columns(columns)).isEqualTo(spliced.columns(columns));
    assertThat(run.columns("sequence")).startsWith("ENST1" + suffix);
  }

  @Test
  void aTranscriptThatCannotBePlacedKeepsItsRowsAndGetsNoCoordinates() {
    String one = toy.spliced(TRANSCRIPTS.getFirst());
    Path fasta =
        toy.write(
            "mixed.fa",
            ">novel\n%s\n>ENST1\n%s\n>ENST3\n%s\n".formatted(one, one + "A".repeat(30), one));
    Run run = annotated(fasta, toy.gtf);
    assertThat(run.scores()).isEqualTo(predict("--all", fasta).scores());
    for (Map<String, String> row : run.rows()) {
      boolean inExon =
          row.get("sequence").equals("ENST1")
              && Integer.parseInt(row.get("position")) <= one.length();
      assertThat(row.get("chrom")).isEqualTo(inExon ? "9" : "NA");
    }
    assertThat(run.err())
        .contains("1 record not in the annotation", "'novel'", "annotated length", "'ENST3'");
  }

  @Test
  void namesThatMatchNothingAreAnErrorWithBothSpellings() {
    Path genome = toy.write("refseq.fa", ">NC_000009.12\n" + toy.chromosome("9"));
    annotated(genome, toy.gtf).assertRefused(1, "'NC_000009.12'", "'9', '10'", "'ENST1'");
  }

  @Test
  void aChromosomeThatIsMissingIsAWarningAndOneThatIsTooShortAnError() {
    assertThat(annotated(toy.write("nine.fa", ">9\n" + toy.chromosome("9")), toy.gtf).err())
        .contains("warning: 1 annotated chromosome not in the input: '10'");
    annotated(toy.write("short.fa", ">9\n" + toy.chromosome("9").substring(1)), toy.gtf)
        .assertRefused(1, "'ENST2' ends at 3000", "2,999 bases", "same assembly");
  }

  @ParameterizedTest
  @CsvSource({
    "'9 . exon 0 50 . + . transcript_id \"a\"', line 1: the start (column 4) is '0'",
    "'9 . exon 60 50 . + . transcript_id \"a\"', is after the end",
    "'9 . exon 1 50 . x . transcript_id \"a\"', the strand (column 7) is 'x'",
    "'9 . exon 1 50 . + . gene_id \"a\"', names no transcript",
    "'9 . exon 1 50 . . . transcript_id \"a\"', no transcript with a strand",
    "9 100 200 name 0 +, 9 columns"
  })
  void aBadAnnotationIsRefusedWithItsCause(String line, String cause) {
    annotated(toy.fasta, toy.write("bad.gtf", line)).assertRefused(1, "bad.gtf", cause);
  }

  @Test
  void tracksAreSortedAndGiveASharedSiteItsHighestScore() {
    Map<String, String> bed = new TreeMap<>();
    Map<String, String> graph = new TreeMap<>();
    List<Map<String, String>> rows = new ArrayList<>(spliced.rows());
    rows.sort(Comparator.comparing(row -> row.get("score")));
    for (Map<String, String> row : rows) {
      int end = Integer.parseInt(row.get("chrom_position"));
      String key = "%s %05d".formatted(row.get("chrom"), end);
      String place = row.get("chrom") + "\t" + (end - 1) + "\t" + end + "\t";
      int score = (Integer.parseInt(row.get("score").replace(".", "")) + 5) / 10;
      bed.put(
          key + row.get("modification"),
          place + row.get("modification") + "\t" + score + "\t" + row.get("strand"));
      graph.put(key, place + row.get("score"));
    }
    assertThat(bed.size()).isStrictlyBetween(graph.size(), rows.size());
    assertThat(predict("--all", toy.fasta, "--annotation", toy.gtf, "--format", "bed").lines())
        .containsExactlyElementsOf(bed.values());
    assertThat(predict("--all", toy.fasta, "--annotation", toy.gtf, "--format", "bedGraph").lines())
        .containsExactlyElementsOf(graph.values());
  }
}
