package org.methylstream.sequence.read;

import java.util.Arrays;
import java.util.Iterator;
import org.jspecify.annotations.Nullable;
import org.methylstream.sequence.Bases;
import org.methylstream.sequence.InputException;
import org.methylstream.sequence.TooLargeException;

/**
 * A cursor over sequence records, each read in as many steps as the caller likes. Bad or unreadable
 * input is an {@link InputException}.
 */
public interface Records extends AutoCloseable {
  /** The longest id, in bytes of UTF-8. The rest of a header is passed over, however long. */
  int LONGEST_ID = 1024;

  /** Moves to the next record, past what is left of this one, and gives its id; null at the end. */
  @Nullable String next();

  /**
   * Reads the record's next bases as {@link Bases} codes.
   *
   * @return how many were read: fewer than {@code length} only at the record's end
   */
  int read(byte[] into, int offset, int length);

  @Override
  void close();

  /** Reads all that is left of the record, which may be at most a gigabase. */
  default byte[] readAll() {
    byte[] bases = new byte[256];
    int length = read(bases, 0, bases.length);
    while (length == bases.length) {
      if (length == 1 << 30) {
        throw new TooLargeException("a record is longer than the limit of " + length + " bases");
      }
      bases = Arrays.copyOf(bases, 2 * length);
      length += read(bases, length, length);
    }
    return Arrays.copyOf(bases, length);
  }

  /** Records that are already in memory, or are made one at a time. */
  static Records of(Iterator<SequenceRecord> records) {
    return new WholeRecords(records);
  }
}
