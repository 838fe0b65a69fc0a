package org.methylstream.sequence.read;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.methylstream.sequence.InputException.quote;

import java.io.ByteArrayInputStream;
import org.methylstream.sequence.Bases;
import org.methylstream.sequence.text.Input;
import org.methylstream.sequence.text.Text;

/**
 * A whole record.
 *
 * @param bases as {@link Bases} codes
 */
public record SequenceRecord(String id, byte[] bases) {

  /**
   * Reads an id and a sequence that came apart, as in JSON, by the rules for a FASTA record.
   *
   * @param number the record's number in its input, from 0, which names it if the id is blank
   */
  public static SequenceRecord parse(String header, String sequence, long number) {
    String id = Ids.read(text("the id of sequence " + (number + 1), header), number);
    Text text = text("sequence " + quote(id), sequence);
    byte[] bases = new FastaRecords(text).headless(id).readAll();
    if (text.peek() != Text.END) {
      throw text.error("found '>'; give the bases alone, without a FASTA header");
    }
    return new SequenceRecord(id, bases);
  }

  private static Text text(String name, String content) {
    return new Text(new Input(name, new ByteArrayInputStream(content.getBytes(UTF_8))));
  }
}
