package org.methylstream.learning.data;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.methylstream.encoding.Windows;
import org.methylstream.learning.Planted;
import org.methylstream.sequence.Bases;
import org.methylstream.sequence.InputException;
import org.methylstream.sequence.table.LabelledSequence;

class TrainingSetTest {
  private final List<LabelledSequence> rows = Planted.rows(200, 1);

  @Test
  void saysWhatItDidWithEachKindOfRow() {
    add(Bases.letters(rows.get(0).bases(), 0, 21), true);
    add(Bases.letters(rows.get(1).bases(), 0, 21), true);
    add("AAAAANAAAAAAAAAAAAAAA", true);
    add("AAAAAAAAAAGAAAAAAAAAA", false);
    add("GGCCCCCCCCCCCCCCCCCCCCCGG", false);

    TrainingSet set = read();

    assertThat(set.notes())
        .containsExactly(
            "100 positive and 100 negative windows of 21 bases",
            "1 row cropped to the central 21 bases",
            "1 row left out for a letter other than A, C, G, T or U",
            "1 row left out for a centre base other than A or C",
            "2 rows left out because the same window has both labels",
            "1 row left out for repeating a window");
    assertThat(set.name()).isEqualTo("made-up.csv");
  }

  @Test
  void theOrderOfTheRowsDoesNotMatter() {
    String hash = read().data().hash();
    Collections.shuffle(rows, new Random(5));

    assertThat(read().data().hash()).isEqualTo(hash);
  }

  @Test
  void everyRangeOfAnUnbalancedSetIsStratified() {
    Planted.rows(600, 2).stream().filter(row -> !row.positive()).forEach(rows::add);

    TrainingSet set = read();

    assertThat(set.notes()).anyMatch(note -> note.contains("unbalanced"));
    for (int from = 0; from <= 450; from += 7) {
      assertThat(set.data().select(IntStream.range(from, from + 50).toArray()).positives())
          .isEqualTo(10);
    }
  }

  @Test
  void aRowWithNoCentreIsRefusedByLine() {
    add("ACGUACGUACGUACGUACGUAC", true);

    assertThatThrownBy(this::read)
        .isInstanceOf(InputException.class)
        .hasMessageContainingAll("made-up.csv, line 999", "22 bases");
  }

  @Test
  void oneClassIsRefused() {
    rows.removeIf(LabelledSequence::positive);

    assertThatThrownBy(this::read)
        .isInstanceOf(InputException.class)
        .hasMessageContaining("0 positive and 100 negative");
  }

  @Test
  void theAdapterFilterIsOnOnlyWherePositivesShowTheAdapter() {
    assertThat(read().showsAdapter()).isFalse();

    for (int i = 0; i < 60; i += 2) {
      System.arraycopy(Bases.codes("AGAUCGGAAG"), 0, rows.get(i).bases(), 11, 10);
    }

    assertThat(read().showsAdapter()).isTrue();
  }

  @Test
  void overlapNeedsTwentyBasesInARow() {
    Overlap overlap = new Overlap(Windows.of(21, List.of(Bases.codes("ACGGUCAUUGCAAGCUUAGCC"))));

    assertThat(overlap.touches(Bases.codes("CGGUCAUUGCAAGCUUAGCCA"))).isTrue();
    assertThat(overlap.touches(Bases.codes("GGUCAUUGCAAGCUUAGCCAA"))).isFalse();
  }

  private void add(String letters, boolean positive) {
    rows.add(new LabelledSequence(999, Bases.codes(letters), positive));
  }

  private TrainingSet read() {
    return TrainingSet.of(List.of(Planted.file(rows)), null, null, 1);
  }
}
