package org.methylstream.sequence;

/**
 * A fault in what the user gave. Its message is shown as it stands, with no stack trace, so it
 * names the place, what was found and what to do.
 */
public class InputException extends RuntimeException {
  private static final long serialVersionUID = 1;

  public InputException(String message) {
    super(message);
  }

  public InputException(String message, Throwable cause) {
    super(message, cause);
  }

  public static InputException at(String file, long line, String problem) {
    return new InputException(place(file, line) + problem);
  }

  /** How a message starts that is about one line. */
  public static String place(String file, long line) {
    return file + ", line " + line + ": ";
  }

  /** A user's text as a message shows it: quoted, short, and with no control characters. */
  public static String quote(String text) {
    String shown = text.length() > 60 ? text.substring(0, 60) + "..." : text;
    return "'" + shown.replaceAll("\\p{C}", "?") + "'";
  }
}
