package org.methylstream.cli.predict;

import static org.assertj.core.api.Assertions.assertThat;
import static org.methylstream.cli.predict.Run.CASES;
import static org.methylstream.cli.predict.Run.cells;
import static org.methylstream.cli.predict.Run.predict;

import htsjdk.samtools.SAMFileWriter;
import htsjdk.samtools.SAMFileWriterFactory;
import htsjdk.samtools.SamReader;
import htsjdk.samtools.SamReaderFactory;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class SequencesTest {
  @TempDir Path folder;

  static List<Path> same() throws IOException {
    return list("same");
  }

  static List<Path> refuse() throws IOException {
    return list("refuse");
  }

  private static List<Path> list(String kind) throws IOException {
    try (Stream<Path> files = Files.list(CASES.resolve(kind))) {
      return files.sorted().toList();
    }
  }

  private static Run special(String name, Object... more) {
    return predict(
        Stream.concat(Stream.of(CASES.resolve("special").resolve(name)), Stream.of(more))
            .toArray());
  }

  @ParameterizedTest
  @MethodSource("same")
  void aFileSavedAnotherWayGivesTheCleanFilesRows(Path file) {
    assertThat(predict("--all", file).lines())
        .hasSize(162)
        .isEqualTo(predict("--all", CASES.resolve("clean.fa")).lines());
  }

  @ParameterizedTest
  @MethodSource("refuse")
  void aBadFileIsNamedAndLeavesNoOutput(Path file) {
    predict(CASES.resolve("clean.fa"), file).assertRefused(1, file.toString());
  }

  @Test
  void anEmptyFileGivesTheHeaderAlone() {
    assertThat(special("empty.fa").lines())
        .containsExactly(
            "sequence\tposition\tbase\tmodification\tscore\tp_value\tcall\tfilter\tmodel");
  }

  @Test
  void aBareSequenceInAFileOrAsAnArgumentGetsAMadeUpId() throws IOException {
    List<String> expected =
        predict("--all", CASES.resolve("clean.fa")).scores().stream()
            .filter(row -> row.startsWith("tx1 "))
            .map(row -> row.replace("tx1", "sequence1"))
            .toList();
    String bases = Files.readString(CASES.resolve("special/bare-sequence.txt")).strip();
    assertThat(special("bare-sequence.txt", "--all").scores()).hasSize(110).isEqualTo(expected);
    assertThat(predict("--all", bases).scores()).isEqualTo(expected);
  }

  @Test
  void theSummarySaysWhySitesWereSkipped() {
    Run tooShort = special("too-short.fa", "--all");
    assertThat(tooShort.rows()).isEmpty();
    assertThat(tooShort.err()).contains("runs off the record", "--edges pad");
    assertThat(special("too-short.fa", "--all", "--edges", "pad").columns("call", "filter"))
        .containsOnly("no edge");
    Run ambiguous = special("ambiguous.fa", "--all");
    assertThat(ambiguous.rows()).hasSize(40);
    assertThat(ambiguous.err()).contains("41 sites skipped because the window holds a letter");
    assertThat(special("ambiguous.fa", "--quiet").err()).isEmpty();
  }

  @Test
  void aLoneWindowGetsItsRowEvenIfItIsNoCall() {
    assertThat(special("adapter.fa").columns("position", "call", "filter"))
        .hasSize(20)
        .containsOnly("21 no adapter");
    assertThat(special("adapter.fa", "--format", "bed").lines()).isEmpty();
  }

  @Test
  void aLoneWindowThatCannotBeScoredIsReportedEvenWhenQuiet() {
    Run run = predict("--quiet", "ACGU".repeat(10) + "N");
    assertThat(run.rows()).isEmpty();
    assertThat(run.err()).contains("'sequence1' position 21 not scored: the window holds a letter");
  }

  @Test
  void aScanPrintsTheRowsThatMeetItsCutOff() {
    Path input = CASES.resolve("clean.fa");
    List<Map<String, String>> all = predict("--all", input).rows();
    Map<String, String> loneWindow = all.getLast();
    String median = all.stream().map(row -> row.get("score")).sorted().toList().get(80);
    assertThat(predict("--min-score", median, input).columns("sequence", "position"))
        .isEqualTo(
            all.stream()
                .filter(
                    row ->
                        row.equals(loneWindow)
                            || (row.get("filter").equals("PASS")
                                && row.get("score").compareTo(median) >= 0))
                .map(row -> cells(row, "sequence", "position"))
                .toList());
    assertThat(predict("--all", "--max-p", 0.5, input).rows())
        .allMatch(
            row ->
                row.get("call").equals("yes")
                    == (Double.parseDouble(row.get("p_value")) <= 0.5
                        && row.get("filter").equals("PASS")));
  }

  @Test
  void eachPrimaryAlignmentIsReadOnceAsItWasSequenced() throws IOException {
    ToyGenome toy = new ToyGenome(folder);
    String a = toy.chromosome("9").substring(0, 61);
    String b = toy.chromosome("9").substring(100, 160);
    String line = "%s\t%s\tchr9\t1\t60\t%sM\t*\t0\t0\t%s\t*\n";
    String records =
        line.formatted("one", 0, 61, a)
            + line.formatted("one", 256, 61, a)
            + line.formatted("two", 16, 60, ToyGenome.reverseComplement(b))
            + line.formatted("two", 2048, 61, a)
            + "mate\t77\t*\t0\t0\t*\t*\t0\t0\t%s\t*\nmate\t141\t*\t0\t0\t*\t*\t0\t0\t%s\t*\n"
                .formatted(a, b);
    Path sam = toy.write("reads.sam", "@HD\tVN:1.6\n@SQ\tSN:chr9\tLN:3000\n" + records);
    Path bam = folder.resolve("reads.bam");
    try (SamReader reader = SamReaderFactory.make().open(sam);
        SAMFileWriter writer =
            new SAMFileWriterFactory().makeBAMWriter(reader.getFileHeader(), true, bam)) {
      reader.forEach(writer::addAlignment);
    }
    Path fasta =
        toy.write(
            "reads.fa", ">one\n%s\n>two\n%s\n>mate/1\n%s\n>mate/2\n%s\n".formatted(a, b, a, b));
    List<String> expected = predict("--all", fasta).lines();
    for (Path input : List.of(sam, bam, toy.write("headless.sam", records))) {
      Run run = predict("--all", input);
      assertThat(run.lines()).hasSize(83).isEqualTo(expected);
      assertThat(run.err()).contains("2 secondary or supplementary alignments");
    }
    byte[] whole = Files.readAllBytes(bam);
    predict(Files.write(bam, Arrays.copyOf(whole, whole.length - 28)))
        .assertRefused(1, "cut short");
  }
}
