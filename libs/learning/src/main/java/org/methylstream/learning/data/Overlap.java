package org.methylstream.learning.data;

import java.util.Arrays;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.methylstream.encoding.Windows;

/** Tells whether a window shares a 20-mer with some training windows, or all its bases if fewer. */
public final class Overlap {
  private static final int LENGTH = 20;

  private final long[] sorted;

  public Overlap(Windows training) {
    sorted =
        IntStream.range(0, training.size())
            .mapToObj(training::get)
            .flatMapToLong(Overlap::kmers)
            .sorted()
            .toArray();
  }

  public boolean touches(byte[] window) {
    return kmers(window).anyMatch(kmer -> Arrays.binarySearch(sorted, kmer) >= 0);
  }

  private static LongStream kmers(byte[] window) {
    int length = Math.min(LENGTH, window.length);
    long[] kmers = new long[window.length];
    long kmer = 0;
    for (int i = 0; i < window.length; i++) {
      kmer = ((kmer << 2) | window[i]) & ((1L << (2 * length)) - 1);
      kmers[i] = kmer;
    }
    return Arrays.stream(kmers, length - 1, kmers.length);
  }
}
