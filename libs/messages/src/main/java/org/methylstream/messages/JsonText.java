package org.methylstream.messages;

import com.fasterxml.jackson.core.io.JsonStringEncoder;

/** The room that text takes in JSON. */
public final class JsonText {
  private JsonText() {}

  /** The bytes of the text in a JSON string. */
  public static int length(String text) {
    return JsonStringEncoder.getInstance().quoteAsUTF8(text).length;
  }
}
