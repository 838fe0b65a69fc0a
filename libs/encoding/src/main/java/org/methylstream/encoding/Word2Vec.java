package org.methylstream.encoding;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/**
 * The vectors of the window's overlapping 3-mers, from skip-gram with negative sampling on the
 * training windows.
 *
 * <p>With only 64 words, the corpus reduces to how often each word has each other as its context.
 * Gradient ascent then runs on the exact objective, where word2vec samples pairs from it.
 */
record Word2Vec() implements Encoding.Trained {
  private static final Track WORDS = Track.kmers(3);
  private static final int VOCABULARY = WORDS.tokens();
  private static final int DIMENSIONS = 64;
  private static final int REACH = 10;
  private static final int NEGATIVES = 5;
  private static final int STEPS = 200;
  private static final double RATE = 2;

  @Override
  public double[] fit(Windows windows, boolean[] labels, long seed) {
    double[][] contexts = contexts(windows);
    double[] noise = noise(contexts);
    double[] in =
        new Random(seed)
            .doubles((long) VOCABULARY * DIMENSIONS, -0.5 / DIMENSIONS, 0.5 / DIMENSIONS)
            .toArray();
    double[] out = new double[in.length];
    for (int step = 0; step < STEPS; step++) {
      for (int word = 0; word < VOCABULARY; word++) {
        double occurrences = Arrays.stream(contexts[word]).sum();
        for (int context = 0; context < VOCABULARY && occurrences > 0; context++) {
          update(
              in,
              word,
              out,
              context,
              contexts[word][context] / occurrences,
              NEGATIVES * noise[context]);
        }
      }
    }
    return in;
  }

  /** One step on {@code seen log s(x) + drawn log s(-x)}, where x is the two vectors' product. */
  private static void update(
      double[] in, int word, double[] out, int context, double seen, double drawn) {
    int w = word * DIMENSIONS;
    int c = context * DIMENSIONS;
    double product = 0;
    for (int d = 0; d < DIMENSIONS; d++) {
      product += in[w + d] * out[c + d];
    }
    double chance = 1 / (1 + StrictMath.exp(-product));
    double gain = RATE * (seen * (1 - chance) - drawn * chance) / (1 + seen + drawn);
    for (int d = 0; d < DIMENSIONS; d++) {
      double before = in[w + d];
      in[w + d] += gain * out[c + d];
      out[c + d] += gain * before;
    }
  }

  /** Nearer words weigh more, as they do under word2vec's randomly shrunk context. */
  private static double[][] contexts(Windows windows) {
    double[][] contexts = new double[VOCABULARY][VOCABULARY];
    int[] words = new int[WORDS.positions(windows.length())];
    for (int start : windows.starts()) {
      Arrays.setAll(words, position -> WORDS.token(windows.bases(), start + position));
      for (int i = 0; i < words.length; i++) {
        for (int distance = 1; distance <= Math.min(i, REACH); distance++) {
          contexts[words[i]][words[i - distance]] += REACH + 1 - distance;
          contexts[words[i - distance]][words[i]] += REACH + 1 - distance;
        }
      }
    }
    return contexts;
  }

  private static double[] noise(double[][] contexts) {
    double[] weights =
        Arrays.stream(contexts)
            .mapToDouble(row -> StrictMath.pow(Arrays.stream(row).sum(), 0.75))
            .toArray();
    double total = Arrays.stream(weights).sum();
    return Arrays.stream(weights).map(weight -> weight / total).toArray();
  }

  @Override
  public List<Feature> features(int window, double[] state) {
    List<String> names = IntStream.rangeClosed(1, DIMENSIONS).mapToObj(d -> "dim" + d).toList();
    return new PerToken(WORDS, names, (word, d) -> state[word * DIMENSIONS + d])
        .features(window, state);
  }
}
