package org.methylstream.model;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.methylstream.sequence.Answer;
import org.methylstream.sequence.Bases;
import org.methylstream.sequence.ChunkShape;
import org.methylstream.sequence.CutOff;
import org.methylstream.sequence.Edges;
import org.methylstream.sequence.Filter;
import org.methylstream.sequence.Row;
import org.methylstream.sequence.ScanOptions;
import org.methylstream.sequence.Skip;
import org.methylstream.sequence.Unscored;
import org.methylstream.sequence.read.Chunker;
import org.methylstream.sequence.read.Records;
import org.methylstream.sequence.read.SequenceFiles;

class LocalScannerTest {
  private static final Model MODEL = ModelFile.of("m", new RandomStack(1).build());
  private static final ScanOptions ALL =
      new ScanOptions(true, ScanOptions.DEFAULT.cutOff(), Edges.SKIP, true);

  @ParameterizedTest
  @CsvSource({"64, 1, SKIP", "300, 3, PAD", "1500, 2, PAD"})
  void rowsDoNotDependOnChunksOrThreads(int chunk, int threads, Edges edges) throws IOException {
    RandomStack random = new RandomStack(chunk);
    String fasta =
        IntStream.of(3000, 5, 21, 22, 0, 1, 700)
            .mapToObj(
                length ->
                    ">r\n"
                        + Bases.letters(random.bases(length), 0, length).replace("GGGG", "GNGG")
                        + "\n")
            .collect(joining());
    ScanOptions options = new ScanOptions(true, ALL.cutOff(), edges, true);

    Answer cut = scan(fasta, options, chunk, threads);

    assertThat(cut.rows().size()).isGreaterThan(2000);
    assertThat(cut.equals(scan(fasta, options, 10_000, 1))).isTrue();
  }

  @Test
  void countsWhatItSkipsAndWhy() throws IOException {
    Answer answer = scan(">r\n" + "A".repeat(25) + "G" + "A".repeat(14) + "N", ALL, 1000, 1);

    assertThat(answer.rows())
        .extracting(Row::position)
        .hasSize(19)
        .startsWith(11L)
        .endsWith(30L)
        .doesNotContain(26L);
    assertThat(answer.tally().offEnd()).isEqualTo(20);
    assertThat(answer.tally().ambiguous()).isEqualTo(1);
  }

  @Test
  void aLoneWindowGetsARowOrAReason() throws IOException {
    ScanOptions none = new ScanOptions(false, new CutOff.MinScore(1), Edges.SKIP, false);

    Answer answer = scan(">a\n" + "U".repeat(21) + "\n>b\n" + "G".repeat(21), none, 1000, 1);

    assertThat(answer.rows()).extracting(Row::modification).containsExactly("Um");
    assertThat(answer.unscored()).containsExactly(new Unscored("b", 1, 11, "m", Skip.OTHER_BASE));
  }

  @ParameterizedTest
  @CsvSource({"AGAUCGGAAG, ADAPTER", "AGAUCGCCCC, ADAPTER", "AGAUCCCCCC, PASS"})
  void aSiteBeforeTheAdapterIsNeverCalled(String after, Filter filter) throws IOException {
    Row row =
        scan(
                "C".repeat(11) + after,
                new ScanOptions(true, new CutOff.MinScore(0), Edges.SKIP, false),
                1000,
                1)
            .rows()
            .getFirst();

    assertThat(row.filter()).isEqualTo(filter);
    assertThat(row.call()).isEqualTo(filter == Filter.PASS);
  }

  /** The background has one site at each score below 0.6. */
  @Test
  void aPValueIsTheShareOfBackgroundThatScoresAsHigh() throws IOException {
    assertThat(scan(Bases.letters(new RandomStack(4).bases(200), 0, 200), ALL, 1000, 1).rows())
        .isNotEmpty()
        .allSatisfy(
            row ->
                assertThat(row.pValue())
                    .isCloseTo(
                        (1 + Math.max(0, 6000 - row.score() * 10_000)) / 6001, within(2e-6)));
  }

  private static Answer scan(String text, ScanOptions options, int chunk, int threads)
      throws IOException {
    List<Answer> answers = new ArrayList<>();
    try (Records records =
            SequenceFiles.open("text", new ByteArrayInputStream(text.getBytes(UTF_8)));
        LocalScanner scanner = new LocalScanner(List.of(MODEL), options, threads)) {
      scanner.scan(
          new Chunker(records, new ChunkShape(MODEL.flank(), chunk)),
          answer -> answer,
          answers::add);
    }
    return Answer.merge(answers);
  }
}
