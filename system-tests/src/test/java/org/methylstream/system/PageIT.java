package org.methylstream.system;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIf;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.methylstream.sequence.CutOff;
import org.methylstream.sequence.Edges;
import org.methylstream.sequence.ScanOptions;
import org.methylstream.sequence.write.TableFormat;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.interactions.Actions;

@EnabledIf("org.methylstream.system.Browser#isExpected")
@ExtendWith({Serving.Shared.class, Browser.Shared.class})
class PageIT {
  private static final ScanOptions ALL = new ScanOptions(true, CutOff.DEFAULT, Edges.SKIP, true);
  private static final ScanOptions CALLS = new ScanOptions(false, CutOff.DEFAULT, Edges.SKIP, true);
  private static final String WINDOW = "UCAAUAGGCUAACAUAAAGCCGGUUGACAACGACCGGGUCU";
  private static final String FASTA = Scans.fasta(21, 20_000);

  private final Serving serving;
  private final Browser browser;

  @TempDir Path folder;

  PageIT(Serving serving, Browser browser) {
    this.serving = serving;
    this.browser = browser;
  }

  @BeforeEach
  void openThePage() {
    open(serving.http.address("/"));
  }

  @AfterEach
  void noScriptFailedAndThePolicyHeld() {
    assertThat(browser.complaints()).isEmpty();
  }

  @Test
  void aPastedWindowIsScoredAndExplainedByKeyboardAlone() throws Exception {
    String[] row = Scans.tsv(WINDOW, ALL).lines().toList().getLast().split("\t", 0);

    tabTo("#sequences").sendKeys(WINDOW).perform();
    tabTo("#scan .primary").sendKeys(Keys.ENTER).perform();
    browser.awaitText("#status", "Done");

    assertThat(browser.texts("#sites td")).contains("21", "Cm", row[4], row[5], WINDOW);

    tabTo("#sites td button").sendKeys(Keys.ENTER).perform();
    browser.find("#explanation [data-name=features-1] canvas");

    assertThat(
            browser.download(
                "Save as TSV: What each single-base change would do", "base-changes.tsv"))
        .hasLineCount(1 + 4 * 41)
        .contains("\n+20\t");
    assertThat(browser.download("Save as SVG: Each base model\\'s share", "base-model-shares.svg"))
        .startsWith("<svg")
        .contains(Scans.DEFAULT.card().baseModels());

    new Actions(browser.driver).sendKeys(Keys.ESCAPE).perform();
    assertThat(browser.run("return document.activeElement.textContent")).isEqualTo("Why?");
  }

  @Test
  void anUploadedFileDownloadsAsTheCommandLineWritesIt() throws Exception {
    Path file = Files.write(folder.resolve("reads.fa.gz"), Scans.gzip(FASTA.getBytes(UTF_8)));

    upload(file);

    Scans.assertSame(
        browser.download("Download as TSV", "methylstream.tsv"),
        callsOnly(Scans.tsv(FASTA, CALLS)));
    Scans.assertSame(
        browser.download("Download as BED", "methylstream.bed"),
        Run.cli("predict", "--format", "bed", file).succeeded());
    browser.find("#sites select").sendKeys("All");
    Scans.assertSame(browser.download("Download as CSV", "methylstream.csv"), csv(file));
  }

  @Test
  void rowsShowWhileTheRestAreStillOnTheirWay() throws Exception {
    long scored = Scans.tsv(FASTA, ALL).lines().count() - 1;
    try (Valve valve = new Valve(serving.node.port)) {
      startAndHoldBack(valve);

      assertThat(Long.parseLong(browser.texts("#summary dd").get(1).replace(",", "")))
          .isBetween(1L, scored / 2);
      assertThat(browser.texts("#status")).containsExactly("Scoring…");

      valve.open();
      browser.awaitText("#status", String.format(Locale.ROOT, "Done: %,d sites scored", scored));
    }
  }

  @Test
  void aBrokenStreamLeavesAnErrorAndNoRows() throws Exception {
    try (Valve valve = new Valve(serving.node.port)) {
      startAndHoldBack(valve);
    }

    browser.awaitText("#error", "the connection broke");
    assertThat(browser.texts("#results")).isEmpty();
  }

  @Test
  void theTableFiltersAndSortsAndFollowsTheCutOff() throws Exception {
    String bases = Scans.bases(new Random(3), 4000).replace('N', 'A');
    String fasta =
        ">first\n" + bases.substring(0, 2040) + "\n>second\n" + bases.substring(2040) + "\n";
    List<String[]> wider =
        Scans.tsv(fasta, new ScanOptions(false, new CutOff.MaxP(0.02), Edges.SKIP, true))
            .lines()
            .skip(1)
            .map(line -> line.split("\t", 0))
            .toList();
    List<String> scores =
        wider.stream()
            .filter(row -> row[0].equals("second"))
            .map(row -> row[4])
            .sorted(Comparator.reverseOrder())
            .toList();
    upload(Files.writeString(folder.resolve("two.fa"), fasta));

    browser.find("#cut-off").sendKeys(Keys.ARROW_RIGHT);
    browser.awaitText("#expected", "first gets " + (wider.size() - scores.size()) + " call");
    assertThat(browser.texts("#expected").getFirst())
        .containsPattern("would get about (38|39|40) calls");

    browser.find("#sites [type=search]").sendKeys("SECOND");
    browser.find("#sites th:nth-child(4) button").click();
    browser.find("#sites th:nth-child(4) button").click();
    assertThat(browser.texts("#sites td:nth-child(4)"))
        .isNotEmpty()
        .isEqualTo(scores.stream().limit(15).toList());
    assertThat(browser.texts("#sites .place").getFirst()).contains(scores.size() + " row");
  }

  @Test
  void theTrackZoomsToItsBasesAndAClickExplainsASite() throws Exception {
    browser.find("#example").click();
    Node.eventually().until(() -> !browser.find("#sequences").getDomProperty("value").isEmpty());
    predict();
    browser.awaitText("#status", "Done");
    assertThat(browser.download("Save as SVG: the track", "track.svg"))
        .contains("Position in")
        .doesNotContain(">G</text>");

    for (int i = 0; i < 6; i++) {
      browser.press("Zoom in");
    }
    assertThat(browser.download("Save as SVG: the track", "track.svg")).contains(">G</text>");

    browser.find("#track canvas").click();
    browser.find("#explanation [data-name=base-changes] canvas");
    assertThat(browser.texts("#explanation h2").getFirst()).matches("Why [ACGU]m at [\\d,]+ of .*");
  }

  @Test
  void theTrackShowsOneOfSeveralModelsAtATime() throws Exception {
    browser.find("[aria-label='m5C, mouse']").click();
    upload(Files.writeString(folder.resolve("one.fa"), WINDOW + WINDOW));

    browser.find("[aria-label='Model on the track']").sendKeys("nm");

    assertThat(browser.texts("[aria-label='Model on the track']"))
        .containsExactly("m5c-mousenm-human");
    assertThat(browser.download("Save as SVG: the track", "track.svg"))
        .contains("Call by nm-human")
        .doesNotContain("m5c-mouse");
  }

  @Test
  void aLargeFileBecomesAJobWithALinkToComeBackTo() throws Exception {
    String fasta = Scans.fasta(22, 520_000);
    upload(Files.writeString(folder.resolve("large.fa"), fasta));

    browser.open(browser.find("#job-link").getText());

    browser.awaitText("#status", "Done");
    Scans.assertSame(
        browser.download("Download as TSV", "methylstream.tsv"),
        callsOnly(Scans.tsv(fasta, CALLS)));
  }

  @Test
  void badInputIsRefusedInWordsWithItsLine() {
    browser.find("#sequences").sendKeys(">a\nACGU\nAC?U\nACGU");
    predict();

    browser.awaitText("#error", "the pasted text, line 3");
    assertThat(
            browser.run(
                "const {value, selectionStart, selectionEnd} = document.activeElement; return value.slice(selectionStart, selectionEnd)"))
        .isEqualTo("AC?U");

    choose(PredictIT.CASES.resolve("refuse/protein.fa"));
    predict();
    browser.awaitText("#error", "protein.fa, line 2");
  }

  @Test
  void markupInAnIdStaysText() throws Exception {
    Path file = PredictIT.CASES.resolve("special/markup-in-id.fa");
    browser.run(
        """
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([arguments[0]], "<b>dropped</b>.fa"));
        document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));""",
        Files.readString(file));
    predict();
    browser.awaitText("#status", "Done");

    assertThat(browser.texts("#sites td:first-child"))
        .containsExactly("=1+1", "<b>x</b>", "a,\"b\"");
    assertThat(browser.download("Download as CSV", "methylstream.csv"))
        .contains("\n'=1+1,")
        .isEqualTo(csv(file));
    browser.press("Next sequence");
    assertThat(browser.download("Save as SVG: the track", "track.svg"))
        .contains("&lt;b&gt;x&lt;/b&gt;")
        .doesNotContain("<b>");
    browser.press("Explain <b>x</b>, position 21");
    browser.awaitText("#explanation h2", "of <b>x</b>?");
    assertThat(browser.run("return document.querySelectorAll('b').length")).isEqualTo(0L);
  }

  @Test
  void aGatewayWithATokenAsksForItUntilItIsRight() throws Exception {
    String token = "a-token-for-the-page";
    try (Services gateway =
        new Services(
            List.of("gateway"),
            Map.of("KAFKA_BOOTSTRAP_SERVERS", serving.brokers, "METHYLSTREAM_TOKEN", token))) {
      browser.open(gateway.gateway().address("/"));

      browser.find("#token-text").sendKeys("wrong", Keys.ENTER);
      browser.awaitText("#token-note", "refused");
      browser.find("#token-text").sendKeys(token, Keys.ENTER);
      browser.find("#choices input");
      browser.find("#sequences").sendKeys(WINDOW);
      predict();

      browser.awaitText("#sites td", WINDOW);
    }
  }

  @Test
  void everyViewFitsAPhone() throws Exception {
    serving.drop("marked", "<b>bold</b>");
    browser.driver.executeCdpCommand(
        "Emulation.setDeviceMetricsOverride",
        Map.of("width", 360, "height", 740, "deviceScaleFactor", 1, "mobile", false));
    try {
      upload(
          Files.writeString(
              folder.resolve("long-id.fa"), ">" + "id".repeat(60) + "\n" + WINDOW + WINDOW));
      assertFits("#track canvas");
      browser.find("nav a[href='#/models']").click();
      assertFits("#cards table");
      browser.find("#cards a[href$=marked]").click();
      assertFits("#cards canvas");
      assertThat(browser.texts("#cards p")).contains("<b>bold</b>");
    } finally {
      browser.driver.executeCdpCommand("Emulation.clearDeviceMetricsOverride", Map.of());
    }
  }

  @Test
  void thePolicyAllowsOnlyTheGatewaysOwnFiles() throws Exception {
    assertThat(serving.http.get("/").headers().firstValue("Content-Security-Policy").orElseThrow())
        .contains("default-src 'none'", "script-src 'self';", "frame-ancestors 'none'")
        .doesNotContain("unsafe", "*");
  }

  private void assertFits(String selector) {
    browser.find(selector);
    assertThat((Long) browser.run("return document.documentElement.scrollWidth"))
        .isLessThanOrEqualTo(360);
  }

  private void open(Object address) {
    browser.open(address);
    browser.find("#choices input");
  }

  private void startAndHoldBack(Valve valve) throws IOException {
    open(valve.address());
    choose(Files.writeString(folder.resolve("slow.fa"), FASTA));
    valve.allowOnly(400_000);
    predict();
    browser.find("#track canvas");
  }

  private Actions tabTo(String selector) {
    for (int presses = 0;
        !(Boolean) browser.run("return document.activeElement.matches(arguments[0])", selector);
        presses++) {
      assertThat(presses).as("presses of Tab to reach %s", selector).isLessThan(80);
      new Actions(browser.driver).sendKeys(Keys.TAB).perform();
    }
    return new Actions(browser.driver);
  }

  private void choose(Path file) {
    browser.driver.findElement(By.id("file")).sendKeys(file.toString());
  }

  private void predict() {
    browser.find("#scan .primary").click();
  }

  private void upload(Path file) {
    choose(file);
    predict();
    browser.awaitText("#status", "Done");
  }

  private static String csv(Path file) throws IOException {
    return Scans.rows(TableFormat.CSV, Files.newInputStream(file), ALL);
  }

  /** A scan also prints the centres of lone windows, which the table shows under "All sites". */
  private static String callsOnly(String tsv) {
    return tsv.replaceAll("(?m)^.*\tno\t.*\n", "");
  }
}
