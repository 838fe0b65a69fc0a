package org.methylstream.genome;

import java.util.Iterator;
import org.jspecify.annotations.Nullable;
import org.methylstream.sequence.Chunk;
import org.methylstream.sequence.ChunkShape;
import org.methylstream.sequence.read.Chunker;
import org.methylstream.sequence.read.Records;

/** Every site of every record, as it stands. */
public final class RecordSurvey implements Survey {
  private final Records records;
  private @Nullable Chunker chunker;

  public RecordSurvey(Records records) {
    this.records = records;
  }

  @Override
  public Iterator<Chunk> chunks(ChunkShape shape) {
    chunker = new Chunker(records, shape);
    return chunker;
  }

  @Override
  public void conclude(Remarks remarks) {
    if (chunker != null && chunker.emptyRecords() > 0) {
      remarks.note(Remarks.count(chunker.emptyRecords(), "record") + " with no bases");
    }
  }
}
