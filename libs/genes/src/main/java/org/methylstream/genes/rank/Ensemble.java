package org.methylstream.genes.rank;

import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.methylstream.encoding.tile.Inputs;
import org.methylstream.genes.Steps;
import org.methylstream.genes.matrix.GeneMatrix;
import org.methylstream.learning.Workers;

/** The models of one rotation, and what they make of its held-out genes. */
record Ensemble(Rotation rotation, Predictors predictors, Inputs held, List<SetFit> fits) {
  private static final int SEARCH_FOLDS = 3;
  private static final int CHECK_FOLDS = 10;

  /** The quick search tunes on so many sets, and cross-validates on as many others. */
  private static final int QUICK_SETS = 3;

  /** How often {@link #fit} advances. */
  static int steps(Rotation rotation, Method method) {
    return rotation.training().sets().size()
        + (method.search() == Search.QUICK ? Family.values().length : 0);
  }

  static Ensemble fit(
      GeneMatrix matrix,
      Rotation rotation,
      Method method,
      SplittableRandom random,
      Workers workers,
      Steps steps) {
    Training training = rotation.training();
    int sets = training.sets().size();
    long[] seeds = random.longs(sets).toArray();
    Predictors predictors = method.predictors(matrix, training);
    Tuner tuner =
        new Tuner(
            method.search(),
            predictors.features().size(),
            new CrossValidation(matrix, training, SEARCH_FOLDS, method, workers),
            new CrossValidation(matrix, training, CHECK_FOLDS, method, workers));
    IntFunction<List<Tuning>> tunings =
        switch (method.search()) {
          case FULL ->
              set -> Stream.of(Family.values()).map(tuner.on(set, set, 1, seeds[set])).toList();
          case QUICK -> {
            int count = Math.min(QUICK_SETS, sets);
            Function<Family, Tuning> tune = tuner.on(0, sets - count, count, random.nextLong());
            // The slowest learners come last, and should start first.
            List<Tuning> once =
                workers.map(List.of(Family.values()).reversed(), counted(tune, steps)).reversed();
            yield _ -> once;
          }
        };
    Inputs held = predictors.inputs(rotation.held().genes(0));
    boolean[] labels = rotation.held().labels(0);
    Function<Integer, SetFit> fit =
        set ->
            SetFit.of(
                tunings.apply(set),
                predictors.examples(training, set),
                predictors.features(),
                held,
                labels,
                seeds[set]);
    return new Ensemble(rotation, predictors, held, workers.map(sets, counted(fit, steps)::apply));
  }

  private record Tuner(
      Search search, int width, CrossValidation searching, CrossValidation checking) {
    /** Searches on {@code count} sets from one place on, and checks on as many from another. */
    Function<Family, Tuning> on(int searched, int checked, int count, long seed) {
      CrossValidation.Trials trials = searching.on(IntStream.range(searched, searched + count));
      CrossValidation.Trials checks = checking.on(IntStream.range(checked, checked + count));
      return family -> Tuning.of(family, search, width, trials, checks, seed);
    }
  }

  private static <T, R> Function<T, R> counted(Function<T, R> task, Steps steps) {
    return item -> {
      R result = task.apply(item);
      steps.advance();
      return result;
    };
  }

  /** The held-out genes, whose places the fits' scores follow. */
  int[] genes() {
    return rotation.held().genes(0);
  }

  /** The mean over the sets of an array with a number for each predictor. */
  double[] mean(Function<SetFit, double[]> part) {
    double[] mean = new double[predictors.features().size()];
    for (SetFit fit : fits) {
      double[] own = part.apply(fit);
      Arrays.setAll(mean, predictor -> mean[predictor] + own[predictor] / fits.size());
    }
    return mean;
  }
}
