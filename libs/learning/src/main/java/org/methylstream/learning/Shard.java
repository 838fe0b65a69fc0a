package org.methylstream.learning;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** One of some equal shares of the fits, numbered from 0. */
public record Shard(int index, int count) {
  static final Shard ALL = new Shard(0, 1);

  public Shard {
    if (index < 0 || index >= count) {
      throw new IllegalArgumentException("a shard is i/n, with i from 0 to n - 1");
    }
  }

  public static Shard parse(String text) {
    Matcher parts = Pattern.compile("(\\d{1,6})/(\\d{1,6})").matcher(text);
    return parts.matches()
        ? new Shard(Integer.parseInt(parts.group(1)), Integer.parseInt(parts.group(2)))
        : new Shard(0, 0);
  }
}
