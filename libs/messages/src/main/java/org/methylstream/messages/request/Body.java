package org.methylstream.messages.request;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.InputStream;
import java.util.regex.Pattern;
import org.methylstream.sequence.InputException;
import org.methylstream.sequence.TooLargeException;
import org.methylstream.sequence.read.Records;
import org.methylstream.sequence.read.SequenceFiles;
import org.methylstream.sequence.text.Input;

/** A body of FASTA, FASTQ, a bare sequence or JSON, plain or gzip. Its content decides which. */
public final class Body {
  private static final byte GZIP_MARK = 0x1f;

  /** Enough to see past a byte-order mark and any indentation that a writer of JSON puts first. */
  private static final int PEEK = 256;

  private static final Pattern JSON_START = Pattern.compile("\\x{FEFF}?\\s*[{\\[]");

  private final Input input;
  private final boolean json;

  /**
   * @param name what messages call it
   * @param mostBytes the limit on its size once unpacked
   */
  public Body(String name, InputStream stream, long mostBytes) {
    InputStream unpacked = new Input(name, stream).unpacked().stream();
    Runnable refuse =
        () -> {
          throw new TooLargeException(
              "%s unpacks to more than the limit of %d bytes; send it in parts"
                  .formatted(name, mostBytes));
        };
    input =
        new Input(name, new BufferedInputStream(new Tripwire(unpacked, mostBytes, refuse), PEEK));
    byte[] start = input.peek(PEEK);
    // The readers would unpack it again, past the count of bytes.
    if (start.length > 0 && start[0] == GZIP_MARK) {
      throw new InputException(name + " is packed twice; unpack it once");
    }
    json = JSON_START.matcher(new String(start, UTF_8)).lookingAt();
  }

  /**
   * @param beforeLargeJson runs once, before much JSON is read. A sequence in JSON is held whole,
   *     where the other formats stream, so a caller with many bodies at once may refuse here.
   */
  public Records records(Runnable beforeLargeJson) {
    if (!json) {
      return SequenceFiles.open(input);
    }
    InputStream watched = new Tripwire(input.stream(), JsonSequences.SMALL, beforeLargeJson);
    return Records.of(new JsonSequences(new Input(input.name(), watched)));
  }
}
