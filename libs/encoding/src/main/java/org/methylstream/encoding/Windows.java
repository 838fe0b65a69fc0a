package org.methylstream.encoding;

import java.util.Arrays;
import java.util.List;
import org.methylstream.sequence.InputException;

/**
 * Windows of one length, as views of an array of base codes. They may overlap, and hold only A, C,
 * G and U.
 *
 * @param starts where each window starts in {@code bases}
 */
public record Windows(int length, byte[] bases, int[] starts) {
  public static final int MIN_LENGTH = 11;

  /** A count over a window must fit a byte. */
  public static final int MAX_LENGTH = 255;

  /** The longest k-mer that {@link #kmers} holds. */
  public static final int LONGEST_KMER = 8;

  public static Windows of(int length, List<byte[]> windows) {
    byte[] bases = new byte[Math.multiplyExact(length, windows.size())];
    int[] starts = new int[windows.size()];
    for (int i = 0; i < starts.length; i++) {
      starts[i] = i * length;
      System.arraycopy(windows.get(i), 0, bases, starts[i], length);
    }
    return new Windows(length, bases, starts);
  }

  /** Returns the length, if a window can have it. */
  public static int checkLength(int length) {
    if (length < MIN_LENGTH || length > MAX_LENGTH || length % 2 == 0) {
      throw new InputException(
          "a window needs an odd length from %d to %d, with the site in its centre, not %d"
              .formatted(MIN_LENGTH, MAX_LENGTH, length));
    }
    return length;
  }

  public int size() {
    return starts.length;
  }

  public byte[] get(int index) {
    return Arrays.copyOfRange(bases, starts[index], starts[index] + length);
  }

  public int centre(int index) {
    return bases[starts[index] + length / 2];
  }

  /**
   * The last eight bases up to each position of {@link #bases}, two bits each, the latest lowest.
   */
  public char[] kmers() {
    char[] kmers = new char[bases.length];
    int kmer = 0;
    for (int i = 0; i < bases.length; i++) {
      kmer = (kmer << 2) | (bases[i] & 3);
      kmers[i] = (char) kmer;
    }
    return kmers;
  }

  public Windows select(int[] indices) {
    return new Windows(length, bases, Arrays.stream(indices).map(i -> starts[i]).toArray());
  }
}
