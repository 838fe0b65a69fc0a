package org.methylstream.messages;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.InputStream;
import java.util.HexFormat;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.methylstream.messages.wire.Job;
import org.methylstream.messages.wire.Step;
import org.methylstream.messages.wire.Work;
import org.methylstream.model.Scores;
import org.methylstream.sequence.Answer;
import org.methylstream.sequence.CutOff;
import org.methylstream.sequence.Edges;
import org.methylstream.sequence.Filter;
import org.methylstream.sequence.Piece;
import org.methylstream.sequence.Row;
import org.methylstream.sequence.ScanOptions;
import org.methylstream.sequence.Skip;
import org.methylstream.sequence.Tally;
import org.methylstream.sequence.Unscored;

/** Bytes written by format version 1, which every later release must read. Never change them. */
class StoredMessagesTest {
  private static byte[] stored(String name) throws IOException {
    try (InputStream file = StoredMessagesTest.class.getResourceAsStream("version-1/" + name)) {
      return HexFormat.of()
          .parseHex(new String(file.readAllBytes(), US_ASCII).replaceAll("#.*|\\s", ""));
    }
  }

  @Test
  void queuedWorkKeepsItsMeaning() throws IOException {
    Work work = WorkFormat.parse(stored("scores.hex"), Step.SCORES);
    Scores scores = WorkFormat.scores(work);

    assertThat(work.getTicket().getChunk()).isEqualTo(7);
    assertThat(work.getTicket().getModel().getHash()).isEqualTo("ab");
    assertThat(new Topics("p").of(work.getTicket().getReply())).isEqualTo("p.job-results");
    assertThat(Tickets.unpack(work.getTicket().getOptions()))
        .isEqualTo(new ScanOptions(true, new CutOff.MaxP(0.5), Edges.PAD, false));
    assertThat(scores.sites().chunk().pieces())
        .containsExactly(new Piece("tx", 2, 100, 4, 1, 3, true, null));
    assertThat(scores.sites().chunk().bases()).containsExactly(0, 1, 3, 4);
    assertThat(scores.sites().marks()).containsExactly(0, 1, 2, 0);
    assertThat(scores.logOdds()).containsExactly(258, -2);
  }

  @Test
  void aStoredReplyGivesItsRows() throws IOException {
    Answer answer = ReplyRows.answer(ReplyFormat.parse(stored("reply.hex")));

    assertThat(answer.rows())
        .containsExactly(
            new Row("tx", 2, 21, 'G', "Gm", 0.9712, 0.0041, true, Filter.PASS, "m", null),
            new Row("tx", 2, 24, 'G', "Gm", 0.01, 0.0001, false, Filter.ADAPTER, "m", null));
    assertThat(answer.unscored()).containsExactly(new Unscored("tx", 2, 5, "m", Skip.AMBIGUOUS));
    assertThat(answer.tally()).isEqualTo(new Tally(2, 40, 1, 0, 1));
  }

  @Test
  void aStoredJobGivesItsPlace() throws IOException {
    Job job = Wire.job(stored("job.hex"));

    assertThat(
            List.of(
                job.getChunks(),
                job.getRecords(),
                (long) job.getPartition(),
                job.getFirstOffset(),
                job.getExpiresMillis()))
        .containsExactly(9L, 4L, 3L, 100L, 1000L);
  }

  @Test
  void aLaterVersionIsRefusedByName() throws IOException {
    byte[] later = stored("job.hex");
    later[1] = 2;

    assertThatThrownBy(() -> Wire.job(later)).hasMessageContaining("format version 2");
  }
}
