package org.methylstream.learning.learner;

import com.google.common.primitives.Doubles;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.methylstream.model.format.Form;
import org.methylstream.model.format.Linear;
import org.methylstream.model.format.SupportVectors;
import smile.math.MathEx;
import smile.math.kernel.GaussianKernel;
import smile.math.kernel.LinearKernel;
import smile.math.kernel.MercerKernel;
import smile.model.svm.KernelMachine;
import smile.model.svm.LASVM;

/**
 * Smile's SVM for sets too small to spare a tenth: it is fitted on all the examples, and Platt's
 * probabilities on cross-validated margins.
 *
 * @param gamma that of the Gaussian kernel, or 0 for the linear kernel
 */
record SmallSvm(double c, double gamma) implements Learner.OfFew {
  private static final int FOLDS = 3;

  /** The solver takes the examples one by one, and after one pass is still off the optimum. */
  private static final int PASSES = 4;

  SmallSvm(Settings settings) {
    this(settings.number("c", 1, 1e-6, 1e6), settings.number("gamma", 0, 0, 1e6));
  }

  @Override
  public Form fit(Examples examples, long seed) {
    double[][] rows = examples.matrix().rows();
    int[] classes = examples.classes();
    int[] folds = new int[rows.length];
    int[] dealt = new int[2];
    Arrays.setAll(folds, i -> dealt[classes[i]]++ % FOLDS);
    double[] margins = new double[rows.length];
    for (int fold = 0; fold < FOLDS; fold++) {
      int held = fold;
      KernelMachine<double[]> machine = train(rows, classes, i -> folds[i] != held, seed);
      Arrays.setAll(margins, i -> folds[i] == held ? machine.score(rows[i]) : margins[i]);
    }
    Platt platt = Platt.fit(margins, classes);
    KernelMachine<double[]> machine = train(rows, classes, _ -> true, seed);
    Form.Builder form =
        Form.newBuilder().setBias(platt.bias() + platt.slope() * machine.intercept());
    double[] weights = Arrays.stream(machine.weights()).map(w -> w * platt.slope()).toArray();
    if (gamma == 0) {
      double[] sum = new double[examples.width()];
      for (int i = 0; i < weights.length; i++) {
        MathEx.axpy(weights[i], machine.vectors()[i], sum);
      }
      return form.setLinear(Linear.newBuilder().addAllWeights(Doubles.asList(sum))).build();
    }
    List<double[]> places = Arrays.asList(rows);
    return form.setSupportVectors(
            SupportVectors.newBuilder()
                .setGamma((float) gamma)
                .addAllWeights(Arrays.stream(weights).mapToObj(w -> (float) w).toList())
                .setReferences(
                    examples.references(
                        Arrays.stream(machine.vectors()).mapToInt(places::indexOf).toArray())))
        .build();
  }

  private KernelMachine<double[]> train(
      double[][] rows, int[] classes, IntPredicate kept, long seed) {
    int[] sites = IntStream.range(0, rows.length).filter(kept).toArray();
    MercerKernel<double[]> kernel =
        gamma == 0 ? new LinearKernel() : new GaussianKernel(Math.sqrt(0.5 / gamma));
    MathEx.setSeed(seed);
    return new LASVM<>(kernel, c, 1e-2)
        .fit(
            Arrays.stream(sites).mapToObj(i -> rows[i]).toArray(double[][]::new),
            Arrays.stream(sites).map(i -> 2 * classes[i] - 1).toArray(),
            PASSES);
  }
}
