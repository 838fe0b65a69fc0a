package org.methylstream.system;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIf;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.methylstream.model.ModelFile;
import org.methylstream.sequence.ScanOptions;

/** Reports on seeded windows, of which two positives in five are followed by the adapter. */
@ExtendWith(Browser.Shared.class)
class ReportsIT {
  private static final String ADAPTER = "AGAUCGGAAG";
  private static final List<String> OF_A_MODEL =
      List.of(
          "logo-bases",
          "logo-kmers",
          "calibration",
          "encoding-by-learner",
          "shap-base-model",
          "shap-meta-model",
          "tsne-features",
          "tsne-scores");

  @TempDir static Path folder;

  private static Path model;
  private static Path train;
  private static Path test;
  private static Path trained;

  @BeforeAll
  static void train() throws Exception {
    List<String> rows = rows(1, 300, true);
    train = Files.write(folder.resolve("train.csv"), rows);
    test =
        Files.write(
            folder.resolve("<b>test.csv"),
            Stream.concat(rows.stream().limit(40), rows(2, 120, true).stream()).toList());
    Path recipe =
        Files.writeString(
            folder.resolve("small.yaml"),
            "folds: 2\nencodings: [binary, dnc]\nlearners: {logistic: {}, oblivious-trees: {trees: 30}}\nmeta: logistic\n");
    model = folder.resolve("small.model");
    trained = folder.resolve("trained");
    Run.cli(
            "train",
            "--recipe",
            recipe,
            "--modification",
            "Nm",
            "--data",
            train,
            "--test",
            test,
            "--report",
            trained,
            "-o",
            model)
        .succeeded();
  }

  private static List<String> rows(long seed, int count, boolean planted) {
    Random random = new Random(seed);
    List<String> rows = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      StringBuilder window = new StringBuilder(Scans.bases(random, 41).replace('N', 'A'));
      if (planted && i % 2 == 0 && i % 10 < 4) {
        window.replace(21, 31, ADAPTER);
      }
      rows.add(window + "," + (1 - i % 2));
    }
    return rows;
  }

  @Test
  void theLogoSpellsTheAdapterAfterTheSite() throws IOException {
    String enriched =
        table(trained, "logo-bases").stream()
            .filter(row -> Double.parseDouble(row.get("difference")) > 0)
            .map(row -> row.get("position") + row.get("letters"))
            .collect(joining(" "));

    assertThat(enriched.split(" ", 0))
        .hasSizeGreaterThan(6)
        .isSubsetOf("1A", "2G", "3A", "4U", "5C", "6G", "7G", "8A", "9A", "10G");
  }

  @Test
  void theCheckNamesTheAdapterAndTheOverlap() throws IOException {
    assertThat(Files.readString(trained.resolve("report.html")))
        .contains(
            "Adapter enrichment: " + ADAPTER,
            "\"Train-test overlap\"",
            "40 of 160 windows are training windows");
  }

  @Test
  void theAreaUnderTheDrawnRocCurveIsTheAuc() throws IOException {
    List<Map<String, String>> curve =
        table(trained, "roc-test").stream()
            .filter(row -> row.get("model").startsWith("the stack"))
            .toList();
    double area = 0;
    for (int i = 1; i < curve.size(); i++) {
      area +=
          (number(curve.get(i), "false_positive_rate")
                  - number(curve.get(i - 1), "false_positive_rate"))
              * (number(curve.get(i), "sensitivity") + number(curve.get(i - 1), "sensitivity"))
              / 2;
    }

    Map<String, Double> measured =
        ModelFile.read(model).card().figures().stream()
            .filter(one -> one.set().equals("test"))
            .findFirst()
            .orElseThrow()
            .metrics();
    assertThat(area).isCloseTo(measured.get("auc"), within(2e-4));
  }

  @Test
  @EnabledIf("org.methylstream.system.Browser#isExpected")
  void theTrainingReportDrawsEveryFigureAwayFromItsFolder(Browser browser) throws IOException {
    List<String> names = draw(browser, trained);

    assertThat(names)
        .containsAll(OF_A_MODEL)
        .contains("roc-test", "precision-recall-test", "stack-size", "meta-classifiers");
    assertThat(
            browser.download(
                "Save as SVG: Two-sample logo of bases: the training set", "logo-bases.svg"))
        .startsWith("<svg")
        .contains("Position from the site", "<path");
  }

  @Test
  @EnabledIf("org.methylstream.system.Browser#isExpected")
  void theEvaluationReportComparesModelsAcrossSets(Browser browser) throws Exception {
    Path clean = Files.write(folder.resolve("clean.csv"), rows(3, 200, false));
    Path positives =
        Files.write(
            folder.resolve("positives.csv"),
            rows(4, 20, false).stream().filter(row -> row.endsWith("1")).toList());
    Path report = folder.resolve("evaluated");

    Run.cli(
            "evaluate",
            "-m",
            model,
            "-m",
            "nm-human",
            "--data",
            test,
            "--data",
            clean,
            "--data",
            positives,
            "--report",
            report)
        .succeeded();

    assertThat(draw(browser, report)).containsAll(OF_A_MODEL).contains("cross-species-auc");
    assertThat(table(report, "cross-species-auc")).hasSize(2 * 3);
    assertThat(browser.texts("h2")).contains("Data: <b>test.csv");
    assertThat(browser.texts(".passed strong"))
        .contains("✓ No adapter enrichment", "✓ Few windows were seen in training");
  }

  @Test
  @EnabledIf("org.methylstream.system.Browser#isExpected")
  void theScanReportSumsUpTheRowsAndLeavesThemAsTheyAre(Browser browser) throws Exception {
    String fasta = String.join("", Scans.records(new Random(6), "</script><b>", 8000));
    Path report = folder.resolve("scanned");

    String rows =
        Run.cli("predict", "--report", report, Files.writeString(folder.resolve("scan.fa"), fasta))
            .succeeded();

    Scans.assertSame(rows, Scans.tsv(fasta, ScanOptions.DEFAULT));
    assertThat(table(report, "best-calls"))
        .extracting(row -> row.get("sequence") + "\t" + row.get("position"))
        .isNotEmpty()
        .containsExactlyInAnyOrderElementsOf(
            rows.lines()
                .filter(row -> row.contains("\tyes\t"))
                .map(row -> row.replaceFirst("(\t\\d+)\t.*", "$1"))
                .toList());
    assertThat(draw(browser, report)).contains("calls-by-modification", "call-logo-1");
    assertThat(browser.texts("td").getFirst()).startsWith("</script><b>");
  }

  @Test
  @EnabledIf("org.methylstream.system.Browser#isExpected")
  void anIdIsNoFormulaInATableThatAReportSaves(Browser browser) throws Exception {
    String fasta = String.join("", Scans.records(new Random(6), "=1+", 8000));
    Path report = folder.resolve("formulas");
    Run.cli("predict", "--report", report, Files.writeString(folder.resolve("ids.fa"), fasta))
        .succeeded();
    draw(browser, report);

    String saved = browser.download("Save as TSV: The best calls", "best-calls.tsv");

    for (String text : List.of(saved, Files.readString(report.resolve("best-calls.tsv")))) {
      assertThat(text.lines().skip(1)).isNotEmpty().allMatch(line -> line.startsWith("'=1+"));
    }
  }

  /** Opens a copy of the page by itself, and gives the names of its figures. */
  private static List<String> draw(Browser browser, Path report) throws IOException {
    Path alone = Files.createTempDirectory(folder, "alone").resolve("report.html");
    browser.open(Files.copy(report.resolve("report.html"), alone).toUri());
    browser.find(".drawing canvas");
    Node.eventually().until(() -> browser.texts(".drawing:not(:has(canvas))").isEmpty());
    assertThat(browser.complaints()).isEmpty();
    assertThat(browser.texts("b")).isEmpty();
    Object found =
        browser.run("return [...document.querySelectorAll('figure')].map(one => one.dataset.name)");
    List<String> names = ((List<?>) found).stream().map(String::valueOf).toList();
    names.forEach(name -> assertThat(report.resolve(name + ".tsv")).isNotEmptyFile());
    return names;
  }

  private static double number(Map<String, String> row, String column) {
    return Double.parseDouble(row.get(column));
  }

  private static List<Map<String, String>> table(Path report, String name) throws IOException {
    List<String[]> lines =
        Files.readAllLines(report.resolve(name + ".tsv")).stream()
            .map(line -> line.split("\t", -1))
            .toList();
    String[] header = lines.getFirst();
    return lines.stream()
        .skip(1)
        .map(
            cells ->
                IntStream.range(0, header.length)
                    .boxed()
                    .collect(Collectors.toMap(i -> header[i], i -> cells[i])))
        .toList();
  }
}
