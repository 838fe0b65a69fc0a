package org.methylstream.genome;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.BitSet;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class IntervalsTest {
  @Test
  void intervalsAgreeWithASetOfBits() {
    Random random = new Random(1);
    for (int trial = 0; trial < 1000; trial++) {
      BitSet a = new BitSet();
      BitSet b = new BitSet();
      Intervals first = fill(a, random);
      Intervals second = fill(b, random);
      assertThat(IntStream.range(0, first.size()).map(first::at).toArray())
          .isEqualTo(a.stream().toArray());
      assertThat(IntStream.range(0, 120).map(first::rank).toArray())
          .isEqualTo(
              IntStream.range(0, 120)
                  .map(at -> a.get(at) ? a.get(0, at).cardinality() : -1)
                  .toArray());
      assertThat(first.and(second).positions().toArray())
          .isEqualTo(a.stream().filter(b::get).toArray());
      assertThat(first.without(second).positions().toArray())
          .isEqualTo(a.stream().filter(at -> !b.get(at)).toArray());
    }
  }

  private static Intervals fill(BitSet bits, Random random) {
    Intervals.Builder intervals = new Intervals.Builder();
    for (int left = random.nextInt(8); left > 0; left--) {
      int start = random.nextInt(90);
      int end = start + random.nextInt(25);
      bits.set(start, end);
      intervals.add(start, end);
    }
    return intervals.build();
  }
}
