package org.methylstream.sequence;

/** Input that passes one of the stated limits. */
public final class TooLargeException extends InputException {
  private static final long serialVersionUID = 1;

  public TooLargeException(String message) {
    super(message);
  }
}
