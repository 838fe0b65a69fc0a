package org.methylstream.reports;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReportTest {
  @TempDir Path folder;

  @Test
  void aFiguresDataStandBesideTheReport() throws IOException {
    Sheet sheet = new Sheet("name", "value").add("a\tb", 1 / 3.0).add("c", Double.NaN);
    Report report = new Report("Title", "");
    report.section("One").figure("shares", "Shares", "", sheet, Chart.bars("value", "name"));
    report.write(folder);

    assertThat(folder.resolve("shares.tsv")).hasContent("name\tvalue\na b\t0.33333\nc\tNA\n");
  }

  @Test
  void textInAFiguresDataIsNoFormulaAndNumbersStayNumbers() throws IOException {
    Sheet sheet = new Sheet("name", "value").add("=1+1", -2).add("\"@x\"", -0.5);
    Report report = new Report("Title", "");
    report.section("One").table("names", "Names", "", sheet);
    report.write(folder);

    assertThat(folder.resolve("names.tsv")).hasContent("name\tvalue\n'=1+1\t-2\n'\"@x\"\t-0.5\n");
  }

  @Test
  void textCannotEndTheScriptThatHoldsIt() throws IOException {
    new Report("</script><b>x</b>", "<!--").write(folder);

    assertThat(Files.readString(folder.resolve(Report.FILE)))
        .contains("[\"\\u003c/script>\\u003cb>x\\u003c/b>\",\"\\u003c!--\",[]]</script>");
  }

  @Test
  void aChartMayReadOnlyColumnsThatItsSheetHas() {
    Section section = new Report("", "").section("");

    assertThatIllegalArgumentException()
        .isThrownBy(() -> section.figure("a", "", "", new Sheet("x"), Chart.lines("x", "y")))
        .withMessage("y is not among [x]");
  }
}
