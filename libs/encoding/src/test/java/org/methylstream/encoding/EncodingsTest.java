package org.methylstream.encoding;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.methylstream.encoding.tile.FeatureMatrix;
import org.methylstream.sequence.Bases;
import org.methylstream.sequence.InputException;
import org.methylstream.sequence.read.SequenceFiles;
import org.methylstream.sequence.read.SequenceRecord;
import org.methylstream.sequence.table.LabelledSequence;
import org.methylstream.sequence.table.LabelledTable;

class EncodingsTest {
  private static final Path SHARED =
      Path.of(System.getProperty("methylstream.home")).resolveSibling("shared");

  static Stream<String> withGoldenValues() {
    return Encodings.names().stream().filter(name -> !Set.of("w2v", "flanks").contains(name));
  }

  @ParameterizedTest
  @MethodSource("withGoldenValues")
  void equalsTheGoldenValues(String name) throws IOException {
    assumeTrue(Files.isDirectory(SHARED.resolve("golden")));
    List<LabelledSequence> training =
        LabelledTable.read(SHARED.resolve("data/nm/meta-2om/train.csv"));
    boolean[] labels = new boolean[training.size()];
    for (int i = 0; i < labels.length; i++) {
      labels[i] = training.get(i).positive();
    }
    FittedEncoding encoding =
        FittedEncoding.fit(
            name,
            Windows.of(41, training.stream().map(LabelledSequence::bases).toList()),
            labels,
            0);
    List<SequenceRecord> records = SequenceFiles.readAll(SHARED.resolve("golden/windows.fa"));

    double[][] rows =
        FeatureMatrix.exact(
            encoding, Windows.of(41, records.stream().map(SequenceRecord::bases).toList()));

    List<String> lines = Files.readAllLines(SHARED.resolve("golden/" + name + ".tsv"));
    assertThat(lines).hasSize(rows.length);
    for (int i = 0; i < rows.length; i++) {
      double[] golden =
          Arrays.stream(lines.get(i).split("\t", -1))
              .skip(1)
              .mapToDouble(Double::parseDouble)
              .toArray();
      assertThat(rows[i]).containsExactly(golden, within(1e-6));
    }
  }

  @Test
  void countsWhatCanBeCountedByEye() {
    assertThat(encode("nac", "AAAAAACCCGU"))
        .containsExactly(6 / 11.0, 3 / 11.0, 1 / 11.0, 1 / 11.0);
    assertThat(encode("anf", "ACAACGUUUAA")).startsWith(1, 1 / 2.0, 2 / 3.0, 3 / 4.0, 2 / 5.0);
    assertThat(encode("flanks", "AACCCGUUUUU")).startsWith(2 / 5.0, 3 / 5.0, 0, 0);
    assertThat(encode("dbe", "CGAAAAAAAAA")).startsWith(0, 1, 1, 0, 1, 0, 0, 0);
  }

  @ParameterizedTest
  @MethodSource("org.methylstream.encoding.Encodings#names")
  void namesEachFeatureOnce(String name) {
    assertThat(fit(name, "ACGUACGUACGUACGUACGUA").features())
        .extracting(Feature::name)
        .doesNotHaveDuplicates();
  }

  @Test
  void wordsThatShareContextsGetNearVectors() {
    Random random = new Random(1);
    List<byte[]> corpus = new ArrayList<>();
    for (int i = 0; i < 200; i++) {
      byte[] window = new byte[21];
      for (int position = 0; position < window.length; position++) {
        window[position] = (byte) (i % 2 * 2 + random.nextInt(2));
      }
      corpus.add(window);
    }
    FittedEncoding words = FittedEncoding.fit("w2v", Windows.of(21, corpus), new boolean[200], 1);

    assertThat(distance(words, "AAC", "CAC")).isLessThan(distance(words, "AAC", "GUG") / 2);
  }

  @Test
  void refusesAnUnknownNameAndListsTheKnown() {
    assertThatThrownBy(() -> Encodings.canonical("kmers"))
        .isInstanceOf(InputException.class)
        .hasMessageContaining("cksnap");
  }

  private static double distance(FittedEncoding words, String a, String b) {
    double[][] rows =
        FeatureMatrix.exact(
            words, Windows.of(21, List.of(Bases.codes(a.repeat(7)), Bases.codes(b.repeat(7)))));
    return Math.sqrt(
        IntStream.range(0, 64).mapToDouble(d -> Math.pow(rows[0][d] - rows[1][d], 2)).sum());
  }

  private static FittedEncoding fit(String name, String window) {
    return FittedEncoding.fit(name, alone(window), new boolean[] {true}, 0);
  }

  private static double[] encode(String name, String window) {
    return FeatureMatrix.exact(fit(name, window), alone(window))[0];
  }

  private static Windows alone(String window) {
    return Windows.of(window.length(), List.of(Bases.codes(window)));
  }
}
