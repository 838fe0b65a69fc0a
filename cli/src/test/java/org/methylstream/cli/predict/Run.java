package org.methylstream.cli.predict;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.methylstream.cli.Main;

/**
 * One run of the command line in this process.
 *
 * @param out what {@code predict} wrote; null if it left no file
 */
record Run(int status, String out, String err) {
  static final Path HOME = Path.of(System.getProperty("methylstream.home"));
  static final Path CASES = HOME.resolve("libs/sequence/src/test/resources/cases");

  static Run of(Object... arguments) {
    StringWriter err = new StringWriter();
    StringWriter out = new StringWriter();
    int status =
        Main.commandLine()
            .setOut(new PrintWriter(out))
            .setErr(new PrintWriter(err))
            .execute(Stream.of(arguments).map(Object::toString).toArray(String[]::new));
    return new Run(status, out.toString(), err.toString());
  }

  static Run predict(Object... arguments) {
    try {
      Path folder = Files.createTempDirectory("predict");
      Path file = folder.resolve("results");
      Run run = of(Stream.concat(Stream.of("predict", "-o", file), Stream.of(arguments)).toArray());
      String out = Files.exists(file) ? Files.readString(file, UTF_8) : null;
      Files.deleteIfExists(file);
      Files.delete(folder);
      return new Run(run.status, out, run.err);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  List<String> lines() {
    assertThat(status).as(err).isZero();
    return out.lines().toList();
  }

  /** The rows of TSV, by column name. */
  List<Map<String, String>> rows() {
    List<String> lines = lines();
    String[] columns = lines.getFirst().split("\t", -1);
    List<Map<String, String>> rows = new ArrayList<>();
    for (String line : lines.subList(1, lines.size())) {
      String[] cells = line.split("\t", -1);
      assertThat(cells.length).isEqualTo(columns.length);
      Map<String, String> row = new LinkedHashMap<>();
      for (int i = 0; i < columns.length; i++) {
        row.put(columns[i], cells[i]);
      }
      rows.add(row);
    }
    return rows;
  }

  /** These columns of each row, with spaces between. */
  List<String> columns(String... names) {
    return rows().stream().map(row -> cells(row, names)).toList();
  }

  /** The columns that every scan has. */
  List<String> scores() {
    return columns(
        "sequence",
        "position",
        "base",
        "modification",
        "score",
        "p_value",
        "call",
        "filter",
        "model");
  }

  static String cells(Map<String, String> row, String... names) {
    assertThat(row.keySet().containsAll(List.of(names))).as("%s", row.keySet()).isTrue();
    return String.join(" ", Stream.of(names).map(row::get).toList());
  }

  void assertRefused(int expectedStatus, String... causes) {
    assertThat(status).as(err).isEqualTo(expectedStatus);
    assertThat(err).contains(causes).doesNotContain("\tat ", "Exception");
    assertThat(out).isNullOrEmpty();
  }
}
