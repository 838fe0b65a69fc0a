package org.methylstream.genome;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.util.Collections;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.methylstream.sequence.Bases;
import org.methylstream.sequence.read.Records;
import org.methylstream.sequence.read.SequenceFiles;

class ChromosomeTest {
  @Test
  void aChromosomeLargerThanTheHeapIsSplicedAsItStreamsPast() {
    byte[] million = "AACCGGTTAC".repeat(100_000).getBytes(UTF_8);
    InputStream fasta =
        new SequenceInputStream(
            Collections.enumeration(
                IntStream.rangeClosed(0, 150)
                    .mapToObj(
                        i -> new ByteArrayInputStream(i == 0 ? ">1\n".getBytes(UTF_8) : million))
                    .toList()));
    try (Records records = SequenceFiles.open("genome", fasta)) {
      records.next();
      Chromosome chromosome = new Chromosome(records);
      for (int start = 0; start < 145_000_000; start += 1_500_000) {
        Intervals exons =
            new Intervals.Builder()
                .add(start, start + 3)
                .add(start + 2_000_007, start + 2_000_009)
                .build();
        Locus locus = new Locus("1", Strand.REVERSE, exons, "");
        assertThat(chromosome.reach(locus.start(), locus.end())).isEqualTo(locus.end());
        assertThat(chromosome.splice(locus)).isEqualTo(Bases.codes("TAGTT"));
      }
      assertThat(chromosome.reach(149_999_999, Coordinates.LAST)).isEqualTo(150_000_000);
    }
  }
}
