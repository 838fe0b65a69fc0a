package org.methylstream.genome.reads;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.methylstream.genome.Remarks.count;

import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.methylstream.genome.Remarks;
import org.methylstream.sequence.InputException;
import org.methylstream.sequence.read.Lookahead;
import org.methylstream.sequence.read.Records;
import org.methylstream.sequence.read.SequenceFiles;
import org.methylstream.sequence.read.SequenceRecord;
import org.methylstream.sequence.text.Input;
import org.methylstream.sequence.text.Text;

/** The records of several inputs, one after another. Each input's content tells its format. */
public final class InputRecords implements Records {
  private final Iterator<Input> inputs;
  private Records current = Records.of(Collections.emptyIterator());
  private @Nullable Input open;
  private long records;
  private long repeats;

  /** An input is taken from the iterator only when its turn comes, and closed when it is read. */
  public InputRecords(Iterator<Input> inputs) {
    this.inputs = inputs;
  }

  @Override
  public @Nullable String next() {
    String id = current.next();
    while (id == null && inputs.hasNext()) {
      close();
      open = inputs.next().unpacked();
      current = open(open);
      id = current.next();
    }
    records += id == null ? 0 : 1;
    return id;
  }

  private Records open(Input input) {
    byte[] signature = input.peek(SamLines.SIGNATURE);
    if (new String(signature, ISO_8859_1).matches("(?s)CRAM[\1-\4].*")) {
      throw new InputException(
          input.name() + " is CRAM. Pipe it in: samtools view FILE | methylstream predict -");
    }
    if (BamRecords.starts(signature)) {
      return reads(new BamRecords(input));
    }
    return SamLines.starts(signature)
        ? reads(new SamLines(new Text(input)))
        : SequenceFiles.open(input);
  }

  private Records reads(Iterator<Alignment> alignments) {
    return Records.of(Lookahead.expand(alignments, this::primary));
  }

  private Iterator<SequenceRecord> primary(Alignment alignment) {
    if (alignment.isPrimary()) {
      return List.of(alignment.read()).iterator();
    }
    repeats++;
    return Collections.emptyIterator();
  }

  @Override
  public int read(byte[] into, int offset, int length) {
    return current.read(into, offset, length);
  }

  /** The records begun so far. */
  public long records() {
    return records;
  }

  public void conclude(Remarks remarks) {
    if (repeats > 0) {
      remarks.note(count(repeats, "secondary or supplementary alignment") + " passed over");
    }
  }

  @Override
  public void close() {
    if (open != null) {
      open.close();
      open = null;
    }
  }
}
