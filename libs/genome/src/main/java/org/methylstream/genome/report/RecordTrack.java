package org.methylstream.genome.report;

import org.methylstream.genome.Strand;
import org.methylstream.sequence.Answer;
import org.methylstream.sequence.Row;
import org.methylstream.sequence.ScanOptions;

/** BED or bedGraph along the input's own records, in input order. */
public record RecordTrack(Format format, ScanOptions options, Output output) implements Report {
  @Override
  public Step prepare(Answer answer) {
    TrackLines lines = new TrackLines(format, answer.rows().size());
    for (Row row : answer.rows()) {
      if (row.call() || options.all()) {
        lines.add(
            row.sequence(),
            row.position() - 1,
            row.modification(),
            TrackLines.steps(row),
            Strand.FORWARD);
      }
    }
    byte[] packed = output.pack(lines.toBytes());
    return () -> output.write(packed);
  }
}
