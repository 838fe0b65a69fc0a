package org.methylstream.encoding;

import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.methylstream.sequence.Bases;

/**
 * A token at each position: the {@code k} bases that start there, {@code step} apart, read as a
 * base-4 number. A token fits a byte, so {@code k} is at most 4.
 */
public record Track(int k, int step) {
  public static final Track BASES = kmers(1);

  public static Track kmers(int k) {
    return new Track(k, 1);
  }

  static Track pairs(int gap) {
    return new Track(2, gap + 1);
  }

  public int tokens() {
    return 1 << (2 * k);
  }

  /** How many positions of a window have a token. */
  public int positions(int window) {
    return window - (k - 1) * step;
  }

  int token(byte[] bases, int position) {
    int token = 0;
    for (int i = 0; i < k; i++) {
      token = token * 4 + bases[position + i * step];
    }
    return token;
  }

  /** The token's {@code index}th base. */
  int base(int token, int index) {
    return (token >> (2 * (k - 1 - index))) & 3;
  }

  /** The token's letters, with a dot for each base skipped. */
  String name(int token) {
    return IntStream.range(0, k)
        .mapToObj(i -> String.valueOf(Bases.letter(base(token, i))))
        .collect(Collectors.joining(".".repeat(step - 1)));
  }
}
