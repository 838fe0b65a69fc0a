package org.methylstream.sequence.read;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.methylstream.sequence.Chunk;
import org.methylstream.sequence.ChunkShape;
import org.methylstream.sequence.Piece;

class ChunkerTest {
  @Test
  void everyPositionIsASiteOfOnePieceThatHoldsItsWindow() {
    Random random = new Random(1);
    for (int trial = 0; trial < 500; trial++) {
      int flank = random.nextInt(21);
      ChunkShape shape = new ChunkShape(flank, 2 * flank + 2 + random.nextInt(600));
      List<SequenceRecord> records = new ArrayList<>();
      for (int i = 0; i < 12; i++) {
        int[] lengths = {0, 2 * flank + 1, shape.bases(), random.nextInt(60), random.nextInt(900)};
        byte[] bases = new byte[lengths[random.nextInt(lengths.length)]];
        random.nextBytes(bases);
        records.add(new SequenceRecord("r" + i, bases));
      }
      check(records, shape);
    }
  }

  private static void check(List<SequenceRecord> records, ChunkShape shape) {
    long[] covered = new long[records.size()];
    Chunker chunker = new Chunker(Records.of(records.iterator()), shape);
    while (chunker.hasNext()) {
      Chunk chunk = chunker.next();
      int start = 0;
      for (Piece piece : chunk.pieces()) {
        int record = (int) piece.record();
        byte[] whole = records.get(record).bases();
        int offset = (int) piece.offset();
        assertThat(piece.id()).isEqualTo(records.get(record).id());
        assertThat(Arrays.copyOfRange(chunk.bases(), start, start + piece.length()))
            .isEqualTo(Arrays.copyOfRange(whole, offset, offset + piece.length()));
        assertThat(piece.offset() + piece.from()).isEqualTo(covered[record]);
        assertThat(piece.from()).isEqualTo(offset == 0 ? 0 : shape.flank());
        assertThat(piece.length() - piece.to()).isEqualTo(piece.endsRecord() ? 0 : shape.flank());
        assertThat(!piece.endsRecord() || offset + piece.length() == whole.length).isTrue();
        assertThat(piece.isWholeRecord() || whole.length > 2 * shape.flank() + 1).isTrue();
        covered[record] = piece.offset() + piece.to();
        start += piece.length();
      }
      assertThat(chunk.bases().length).isEqualTo(start).isLessThanOrEqualTo(shape.bases());
    }
    assertThat(covered).isEqualTo(records.stream().mapToLong(r -> r.bases().length).toArray());
    assertThat(chunker.records()).isEqualTo(records.size());
  }

  @Test
  void longIdsCloseAChunkLongBeforeAMebibyte() {
    SequenceRecord record = new SequenceRecord("x".repeat(Records.LONGEST_ID), new byte[1]);
    Records records = Records.of(IntStream.range(0, 5000).mapToObj(_ -> record).iterator());
    Chunk first = new Chunker(records, new ChunkShape(20, 100_000)).next();
    assertThat(first.pieces().size() * Records.LONGEST_ID).isBetween(100_000, 128 * 1024);
  }
}
