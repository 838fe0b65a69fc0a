package org.methylstream.sequence.read;

import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.methylstream.sequence.text.Input;
import org.methylstream.sequence.text.Text;

/** Opens FASTA, FASTQ or a bare sequence, plain or gzip. The content decides, never the name. */
public final class SequenceFiles {
  private SequenceFiles() {}

  /** Reads a file, or standard input for {@code -}. */
  public static Records open(Path file) {
    return open(Input.open(file));
  }

  /** Reads a stream that messages call {@code name}. Closing the records closes it. */
  public static Records open(String name, InputStream stream) {
    return open(new Input(name, stream));
  }

  public static Records open(Input input) {
    Text text = new Text(input);
    text.skipBlankLines(FastaRecords.COMMENT_MARKS);
    return text.peek() == '@' ? new FastqRecords(text) : new FastaRecords(text);
  }

  /** Every record of a file that fits in memory. */
  public static List<SequenceRecord> readAll(Path file) {
    List<SequenceRecord> all = new ArrayList<>();
    try (Records records = open(file)) {
      for (String id = records.next(); id != null; id = records.next()) {
        all.add(new SequenceRecord(id, records.readAll()));
      }
    }
    return all;
  }
}
