package org.methylstream.cli.predict;

import static org.assertj.core.api.Assertions.assertThat;
import static org.methylstream.cli.predict.Run.cells;
import static org.methylstream.cli.predict.Run.predict;
import static org.methylstream.cli.predict.ToyGenome.each;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class VariantsTest {
  private static final String HEADER =
      "##fileformat=VCFv4.2\n#CHROM\tPOS\tID\tREF\tALT\tQUAL\tFILTER\tINFO\n";
  private static ToyGenome toy;
  private static Path cytosineModel;

  @BeforeAll
  static void makeGenome(@TempDir Path folder) throws Exception {
    toy = new ToyGenome(folder);
    cytosineModel = toy.trainCytosineModel();
  }

  private static String ref(int position) {
    return toy.chromosome("9").substring(position - 1, position);
  }

  private static String alt(int position) {
    return ref(position).equals("C") ? "G" : "C";
  }

  private static String line(int position, String ref, String alt) {
    return "chr9\t%s\t.\t%s\t%s\t.\tPASS\t.\n".formatted(position, ref, alt);
  }

  private static Run twoModels(Object... more) {
    return predict(
        Stream.concat(
                Stream.of("-m", "nm-human", "-m", cytosineModel, "--max-p", 0.4), Stream.of(more))
            .toArray());
  }

  private static Run variants(String lines) {
    return predict(toy.fasta, "--annotation", toy.gtf, "--vcf", toy.write("v.vcf", HEADER + lines));
  }

  /** A plain scan of the transcripts of this version of chromosome 9, by site and model. */
  private static Map<String, String> scan(String chromosome, String edges) {
    String fasta =
        each(
            t ->
                t.chrom().equals("9")
                    ? ">" + t.id() + "\n" + ToyGenome.splice(t, chromosome) + "\n"
                    : "");
    Map<String, String> sites = new TreeMap<>();
    for (Map<String, String> row :
        twoModels("--all", "--edges", edges, toy.write("edited.fa", fasta)).rows()) {
      sites.put(
          cells(row, "sequence", "position", "model"), cells(row, "modification", "score", "call"));
    }
    return sites;
  }

  /** Near a transcript's start, at a junction, in a short exon, on both strands, and at the end. */
  @ParameterizedTest
  @CsvSource({"103, pad", "200, skip", "305, skip", "570, skip", "2901, skip", "2995, pad"})
  void bothScoresAreThoseOfPlainScansAndNoChangedCallIsMissed(int position, String edges) {
    String chromosome = toy.chromosome("9");
    Map<String, String> before = scan(chromosome, edges);
    Map<String, String> after =
        scan(
            chromosome.substring(0, position - 1) + alt(position) + chromosome.substring(position),
            edges);
    Path vcf = toy.write("one.vcf", HEADER + line(position, ref(position), alt(position)));
    Run all =
        twoModels(toy.fasta, "--annotation", toy.gtf, "--vcf", vcf, "--edges", edges, "--all");
    assertThat(all.rows()).hasSizeGreaterThan(20);
    for (Map<String, String> row : all.rows()) {
      String site = cells(row, "sequence", "position", "model");
      assertThat(cells(row, "ref_modification", "ref_score", "ref_call"))
          .isEqualTo(before.getOrDefault(site, "NA NA no"));
      assertThat(cells(row, "alt_modification", "alt_score", "alt_call"))
          .isEqualTo(after.getOrDefault(site, "NA NA no"));
      assertThat(Integer.parseInt(row.get("chrom_position")))
          .isEqualTo(
              ToyGenome.transcript(row.get("sequence"))
                  .positions()
                  .get(Integer.parseInt(row.get("position")) - 1));
    }
    List<String> changed =
        Stream.concat(before.keySet().stream(), after.keySet().stream())
            .distinct()
            .map(
                site ->
                    site
                        + " "
                        + effect(before.getOrDefault(site, ""), after.getOrDefault(site, "")))
            .filter(site -> !site.endsWith("none"))
            .toList();
    assertThat(
            twoModels(toy.fasta, "--annotation", toy.gtf, "--vcf", vcf, "--edges", edges)
                .columns("sequence", "position", "model", "effect"))
        .containsExactlyInAnyOrderElementsOf(changed);
  }

  private static String effect(String before, String after) {
    if (before.endsWith("yes") != after.endsWith("yes")) {
      return after.endsWith("yes") ? "created" : "destroyed";
    }
    return before.endsWith("yes") && before.charAt(0) != after.charAt(0) ? "replaced" : "none";
  }

  @Test
  void manyVariantsInAnyOrderGiveWhatEachGivesAloneFromAGenomeOrItsTranscripts() {
    List<String> lines =
        new ArrayList<>(
            IntStream.rangeClosed(101, 700).mapToObj(at -> line(at, ref(at), alt(at))).toList());
    String one = lines.get(570 - 101);
    Collections.shuffle(lines, new Random(1));
    Path many = toy.write("many.vcf", HEADER + String.join("", lines));
    Run together = twoModels(toy.fasta, "--annotation", toy.gtf, "--vcf", many);
    assertThat(together.columns("effect")).contains("created", "destroyed");
    assertThat(together.rows().stream().filter(row -> row.get("variant_position").equals("570")))
        .isEqualTo(
            twoModels(toy.fasta, "--annotation", toy.gtf, "--vcf", toy.write("alone.vcf", one))
                .rows());
    String[] columns = {"sequence", "position", "variant_position", "ref_score", "alt_score"};
    assertThat(
            twoModels(toy.transcriptFasta(), "--annotation", toy.gtf, "--vcf", many)
                .columns(columns))
        .isEqualTo(together.columns(columns));
  }

  @Test
  void eachAltCountsByItselfAndOtherKindsAreSkipped() {
    Run run =
        variants(
            line(
                    150,
                    ref(150) + ref(151),
                    ref(150) + alt(151) + "," + ref(150) + "," + alt(150) + alt(151))
                + line(160, ref(160), "<DEL>,*," + alt(160).toLowerCase(Locale.ROOT))
                + line(1000, ref(1000), alt(1000)));
    assertThat(run.err())
        .contains("2 variants scored, 1 variant in no transcript of the input, 4 variants skipped");
  }

  @ParameterizedTest
  @ValueSource(ints = {5, 150, 1000})
  void aReferenceBaseThatDisagreesIsAnErrorInAnExonOrNot(int position) {
    variants(line(position, /* ref= */ alt(position), /* alt= */ ref(position)))
        .assertRefused(
            1,
            "v.vcf, line 3: REF is " + alt(position),
            "position " + position,
            "the genome has " + ref(position));
  }

  @Test
  void variantsThatFitNoChromosomeAreAnError() {
    variants(line(3001, "A", "C")).assertRefused(1, "the genome has only 3,000 bases");
    variants("NC_000009.12\t150\t.\tA\tC\n").assertRefused(1, "'NC_000009.12'", "'9', '10'");
    variants("9\t150\trs1\tA\n").assertRefused(1, "line 3: ALT is missing");
  }
}
