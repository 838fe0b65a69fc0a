package org.methylstream.sequence.read;

import java.util.Iterator;
import org.jspecify.annotations.Nullable;

/** The cursor over records that come whole. */
final class WholeRecords implements Records {
  private final Iterator<SequenceRecord> records;
  private byte[] bases = {};
  private int position;

  WholeRecords(Iterator<SequenceRecord> records) {
    this.records = records;
  }

  @Override
  public @Nullable String next() {
    if (!records.hasNext()) {
      return null;
    }
    SequenceRecord record = records.next();
    bases = record.bases();
    position = 0;
    return record.id();
  }

  @Override
  public int read(byte[] into, int offset, int length) {
    int count = Math.min(length, bases.length - position);
    System.arraycopy(bases, position, into, offset, count);
    position += count;
    return count;
  }

  @Override
  public void close() {}
}
