package org.methylstream.learning.learner;

import java.util.Arrays;
import java.util.SplittableRandom;
import org.methylstream.model.kernel.Choice;
import org.methylstream.model.kernel.Dense;
import org.methylstream.model.kernel.FloatKernels;

/**
 * Convolution filters in training. A batch holds far more positions than there are k-mers, so the
 * filters run forward and backward once for each k-mer, and positions only read and add rows.
 */
final class Filters {
  private static final FloatKernels KERNELS = FloatKernels.forSites(Integer.MAX_VALUE);

  final TrainedLayer layer;
  private final Choice[] oneHot;
  private final float[] outputs;
  private final float[] errors;
  private final Choice single = new Choice(1);

  Filters(int filters, int length, SplittableRandom random) {
    layer = TrainedLayer.first(4 * length, filters, random);
    oneHot = new Choice[1 << (2 * length)];
    for (int kmer = 0; kmer < oneHot.length; kmer++) {
      oneHot[kmer] = new Choice(length);
      Dense.chooseBases(kmer, length, filters, oneHot[kmer]);
    }
    outputs = new float[oneHot.length * filters];
    errors = new float[outputs.length];
  }

  /** Starts a batch. */
  void tabulate() {
    for (int kmer = 0; kmer < oneHot.length; kmer++) {
      layer.forward(oneHot[kmer], outputs, row(kmer));
    }
    for (int i = 0; i < outputs.length; i++) {
      outputs[i] = Math.max(0, outputs[i]);
    }
    Arrays.fill(errors, 0);
  }

  /** Adds a share of the rectified outputs for the k-mer that {@code bases} ends in. */
  void add(int bases, float share, float[] out, int to) {
    single.clear().add(row(bases), share);
    KERNELS.addRows(outputs, single, out, to, layer.width);
  }

  /** The reverse of {@link #add}, for gradients. */
  void blame(int bases, float share, float[] gradients, int from) {
    single.clear().add(from, share);
    KERNELS.addRows(gradients, single, errors, row(bases), layer.width);
  }

  /** Ends a batch. */
  void learn() {
    for (int i = 0; i < errors.length; i++) {
      errors[i] *= Math.signum(outputs[i]);
    }
    for (int kmer = 0; kmer < oneHot.length; kmer++) {
      layer.learn(oneHot[kmer], errors, row(kmer));
    }
  }

  private int row(int bases) {
    return (bases & (oneHot.length - 1)) * layer.width;
  }
}
