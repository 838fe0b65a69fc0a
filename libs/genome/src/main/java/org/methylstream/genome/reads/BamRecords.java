package org.methylstream.genome.reads;

import static java.nio.ByteOrder.LITTLE_ENDIAN;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.methylstream.sequence.Bases;
import org.methylstream.sequence.InputException;
import org.methylstream.sequence.read.Lookahead;
import org.methylstream.sequence.text.Input;

/**
 * The records of unpacked BAM. Only a name, flags and bases are taken from each: htsjdk's reader
 * would decode the rest too, and set aside whatever memory a damaged length asks for.
 */
final class BamRecords extends Lookahead<Alignment> {
  private static final byte[] MAGIC = {'B', 'A', 'M', 1};
  private static final byte[] CODES = Bases.codes("=ACMGRSVTWYHKDBN");
  private static final int LONGEST_RECORD = 1 << 28;

  // Where the SAM specification puts a record's fields, after its length.
  private static final int NAME_LENGTH = 8;
  private static final int CIGAR_COUNT = 12;
  private static final int FLAGS = 14;
  private static final int BASE_COUNT = 16;
  private static final int NAME = 32;

  private final Input input;
  private long records;

  BamRecords(Input input) {
    this.input = input;
    try {
      input.stream().skipNBytes(MAGIC.length);
      input.stream().skipNBytes(number());
      for (int references = number(); references > 0; references--) {
        input.stream().skipNBytes(number() + (long) Integer.BYTES);
      }
    } catch (IOException e) {
      throw unreadable(e);
    }
  }

  static boolean starts(byte[] signature) {
    return Arrays.equals(Arrays.copyOf(signature, MAGIC.length), MAGIC);
  }

  @Override
  protected @Nullable Alignment make() {
    if (input.peek(1).length == 0) {
      return null;
    }
    records++;
    try {
      int length = number();
      if (length <= NAME || length > LONGEST_RECORD) {
        throw error("is damaged, or longer than the limit of " + LONGEST_RECORD + " bytes");
      }
      return decode(bytes(length));
    } catch (IOException e) {
      throw unreadable(e);
    }
  }

  private Alignment decode(byte[] record) {
    ByteBuffer fields = ByteBuffer.wrap(record).order(LITTLE_ENDIAN);
    int nameLength = Byte.toUnsignedInt(record[NAME_LENGTH]);
    int count = fields.getInt(BASE_COUNT);
    int packed = NAME + nameLength + Integer.BYTES * fields.getChar(CIGAR_COUNT);
    if (nameLength < 2 || count < 0 || packed + (count + 1L) / 2 + count > record.length) {
      throw error("is damaged");
    }
    byte[] bases = new byte[count];
    for (int i = 0; i < count; i++) {
      bases[i] = CODES[(record[packed + i / 2] >> (i % 2 == 0 ? 4 : 0)) & 0xf];
    }
    return new Alignment(
        new String(record, NAME, nameLength - 1, UTF_8), fields.getChar(FLAGS), bases);
  }

  private int number() throws IOException {
    int number = ByteBuffer.wrap(bytes(Integer.BYTES)).order(LITTLE_ENDIAN).getInt();
    if (number < 0) {
      throw error("is damaged");
    }
    return number;
  }

  private byte[] bytes(int count) throws IOException {
    byte[] bytes = input.stream().readNBytes(count);
    if (bytes.length < count) {
      throw new EOFException();
    }
    return bytes;
  }

  private InputException unreadable(IOException cause) {
    return cause instanceof EOFException ? error("is cut short") : input.unreadable(cause);
  }

  private InputException error(String problem) {
    return new InputException(
        "%s: %s %s; copy or make the file again"
            .formatted(
                input.name(), records == 0 ? "the BAM header" : "BAM record " + records, problem));
  }
}
