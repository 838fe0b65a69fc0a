package org.methylstream.cli.models;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.google.common.base.Strings;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.methylstream.sequence.write.Outlet;

/** Results on standard output, and remarks on standard error. */
public final class Console {
  private Console() {}

  public static void print(String text) throws IOException {
    try (Outlet out = Outlet.standardOutput()) {
      out.write(text.getBytes(UTF_8));
    }
  }

  public static void remark(String line) {
    System.err.println(printable(line));
  }

  static String json(Object value) throws IOException {
    return new ObjectMapper().writeValueAsString(value) + "\n";
  }

  /** A model's card may come from anyone, and must not steer the terminal. */
  public static String printable(String text) {
    return text.replaceAll("[\\p{Cc}&&[^\\n]]", " ");
  }

  /** Left-aligned columns. */
  public static String columns(List<List<String>> rows) {
    StringBuilder text = new StringBuilder();
    int[] widths = new int[rows.stream().mapToInt(List::size).max().orElse(0)];
    Arrays.setAll(
        widths, column -> rows.stream().mapToInt(row -> row.get(column).length()).max().orElse(0));
    for (List<String> row : rows) {
      String line =
          IntStream.range(0, widths.length)
              .mapToObj(i -> Strings.padEnd(row.get(i), widths[i], ' '))
              .collect(joining("  "));
      text.append(printable(line.stripTrailing())).append('\n');
    }
    return text.toString();
  }
}
