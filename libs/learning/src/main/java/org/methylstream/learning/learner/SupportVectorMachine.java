package org.methylstream.learning.learner;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.methylstream.model.format.Form;
import org.methylstream.model.format.SupportVectors;
import org.methylstream.model.kernel.LogOdds;
import org.methylstream.model.kernel.Panel;
import smile.math.MathEx;
import smile.model.svm.KernelMachine;
import smile.model.svm.LASVM;

/**
 * Smile's SVM with a Gaussian kernel, and Platt's probabilities from a held-out tenth. Its cost is
 * the square of the examples, so more than {@code partSize} are fitted in parts and averaged.
 *
 * @param gamma a factor on scikit-learn's default, one over the features' number and variance
 */
record SupportVectorMachine(double c, double gamma, int partSize) implements Learner {
  SupportVectorMachine(Settings settings) {
    this(
        settings.number("c", 1, 1e-6, 1e6),
        settings.number("gamma", 1, 1e-6, 1e6),
        settings.whole("part-size", 8000, 100, 20_000));
  }

  @Override
  public Form fit(Examples examples, long seed) {
    Form margins = margins(examples.range(0, examples.lastTenth()), seed);
    Examples held = examples.range(examples.lastTenth(), examples.size());
    short[] scores = Panel.score(margins, held.features(), held.inputs());
    Platt platt =
        Platt.fit(
            IntStream.range(0, scores.length)
                .mapToDouble(i -> (double) scores[i] / LogOdds.UNIT)
                .toArray(),
            held.classes());
    double slope = platt.slope();
    Form.Builder form = margins.toBuilder().setBias(platt.bias() + slope * margins.getBias());
    SupportVectors.Builder vectors = form.getSupportVectorsBuilder();
    for (int i = 0; i < vectors.getWeightsCount(); i++) {
      vectors.setWeights(i, (float) (slope * vectors.getWeights(i)));
    }
    return form.build();
  }

  /** The form whose output is the decision function. */
  Form margins(Examples examples, long seed) {
    float width = width(examples);
    int parts = Math.ceilDiv(examples.size(), partSize);
    SupportVectors.Builder vectors = SupportVectors.newBuilder().setGamma(width);
    IntStream.Builder sites = IntStream.builder();
    double bias = 0;
    for (long part = 0; part < parts; part++) {
      int from = (int) (part * examples.size() / parts);
      KernelMachine<Integer> machine =
          train(examples.range(from, (int) ((part + 1) * examples.size() / parts)), width, seed);
      for (int i = 0; i < machine.weights().length; i++) {
        sites.add(from + machine.vectors()[i]);
        vectors.addWeights((float) (machine.weights()[i] / parts));
      }
      bias += machine.intercept() / parts;
    }
    vectors.setReferences(examples.references(sites.build().toArray()));
    return Form.newBuilder().setBias(bias).setSupportVectors(vectors).build();
  }

  float width(Examples examples) {
    return (float)
        (gamma / Math.max(1e-12, examples.width() * Moments.of(examples).pooledVariance()));
  }

  KernelMachine<Integer> train(Examples examples, float width, long seed) {
    MathEx.setSeed(seed);
    return new LASVM<>(new GaussianGram(examples, width), c, 1e-2)
        .fit(
            IntStream.range(0, examples.size()).boxed().toArray(Integer[]::new),
            Arrays.stream(examples.classes()).map(label -> 2 * label - 1).toArray(),
            1);
  }
}
