package org.methylstream.cli.predict;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.methylstream.sequence.text.Input;

/** An INPUT on the command line, which names a file or spells the bases themselves. */
public final class SequenceArgument {
  private static final Pattern BASES = Pattern.compile("(?i)[ACGTUN]{10,}");

  private SequenceArgument() {}

  static boolean spellsBases(Path input) {
    return BASES.matcher(input.toString()).matches() && !Files.exists(input);
  }

  /** Bases become a record that is named after the argument's {@code number}. */
  public static Input open(Path input, int number, Function<Path, Input> files) {
    if (!spellsBases(input)) {
      return files.apply(input);
    }
    String record = ">sequence" + number + "\n" + input;
    return new Input("the command line", new ByteArrayInputStream(record.getBytes(UTF_8)));
  }
}
