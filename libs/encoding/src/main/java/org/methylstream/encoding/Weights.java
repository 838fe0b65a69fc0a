package org.methylstream.encoding;

import java.util.Arrays;
import java.util.OptionalInt;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/** A whole number from 0 to 255 for each token of a track, compared by content. */
public final class Weights {
  private final byte[] table;

  private Weights(byte[] table) {
    this.table = table;
  }

  public static Weights of(Track track, IntUnaryOperator weight) {
    byte[] table = new byte[track.tokens()];
    for (int token = 0; token < table.length; token++) {
      table[token] = (byte) weight.applyAsInt(token);
    }
    return new Weights(table);
  }

  public static Weights identity(Track track) {
    return of(track, token -> token);
  }

  static Weights indicator(Track track, int token) {
    byte[] table = new byte[track.tokens()];
    table[token] = 1;
    return new Weights(table);
  }

  public int get(int token) {
    return Byte.toUnsignedInt(table[token]);
  }

  /** The table, filled up with zeros to the 256 tokens that a byte can hold. */
  public byte[] padded() {
    return Arrays.copyOf(table, 256);
  }

  /** The token whose weight is 1, if every other weighs 0. */
  public OptionalInt indicated() {
    int total = 0;
    int last = 0;
    for (int token = 0; token < table.length; token++) {
      total += get(token);
      last = get(token) > 0 ? token : last;
    }
    return total == 1 ? OptionalInt.of(last) : OptionalInt.empty();
  }

  int max() {
    int max = 0;
    for (int token = 0; token < table.length; token++) {
      max = Math.max(max, get(token));
    }
    return max;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Weights weights && Arrays.equals(table, weights.table);
  }

  @Override
  public int hashCode() {
    return Arrays.hashCode(table);
  }
}
