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
}
