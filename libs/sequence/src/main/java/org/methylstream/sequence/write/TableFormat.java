package org.methylstream.sequence.write;

import java.util.List;
import java.util.stream.Collectors;

/** How a table's cells are set apart and its text is kept as text. */
public enum TableFormat {
  TSV,
  /** RFC 4180 quoting. Text that a spreadsheet would run as a formula gains an apostrophe. */
  CSV,
  /** One JSON object a line. */
  JSONL;

  /** Text that a spreadsheet would run as a formula gains an apostrophe. */
  private static String inertQuoted(String text) {
    return !text.isEmpty() && "=+-@\t\r".indexOf(text.charAt(0)) >= 0 ? "'" + text : text;
  }

  /** The same for a cell without quotes, where a spreadsheet would take a leading one off first. */
  public static String inert(String text) {
    return text.startsWith("\"") ? "'" + text : inertQuoted(text);
  }

  String header(List<String> columns) {
    return this == JSONL ? "" : String.join(this == CSV ? "," : "\t", columns) + "\n";
  }

  String beforeCell(String column, int index) {
    return switch (this) {
      case TSV -> index == 0 ? "" : "\t";
      case CSV -> index == 0 ? "" : ",";
      case JSONL -> (index == 0 ? "{" : ",") + cell(column) + ":";
    };
  }

  String cell(String text) {
    boolean plain = isPlain(text);
    return switch (this) {
      case TSV -> plain ? text : text.replaceAll("\\p{Cntrl}", " ");
      case CSV -> {
        String inert = inertQuoted(text);
        // Where the list separator is a semicolon, a spreadsheet starts a new cell at one.
        yield plain
            ? inert
            : '"' + inert.replaceAll(";(?=\"*[=+@-])", ";'").replace("\"", "\"\"") + '"';
      }
      case JSONL ->
          '"'
              + (plain
                  ? text
                  : text.chars().mapToObj(TableFormat::json).collect(Collectors.joining()))
              + '"';
    };
  }

  private static boolean isPlain(String text) {
    for (int i = 0; i < text.length(); i++) {
      char next = text.charAt(i);
      if (next < ' ' || next == '"' || next == '\\' || next == ',' || next == ';') {
        return false;
      }
    }
    return true;
  }

  private static String json(int character) {
    if (character < ' ') {
      return "\\u%04x".formatted(character);
    }
    return (character == '"' || character == '\\' ? "\\" : "") + (char) character;
  }
}
