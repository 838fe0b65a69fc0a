package org.methylstream.genes.rank;

import com.google.common.primitives.Booleans;
import com.google.common.primitives.Shorts;
import java.util.List;
import java.util.stream.IntStream;
import org.methylstream.encoding.Feature;
import org.methylstream.encoding.tile.Inputs;
import org.methylstream.genes.matrix.GeneMatrix;
import org.methylstream.learning.Workers;
import org.methylstream.learning.learner.Examples;
import org.methylstream.learning.learner.Learner;
import org.methylstream.learning.metrics.Scored;
import org.methylstream.model.kernel.Panel;

/** Folds of a rotation's training genes, each with predictors made without its held-out genes. */
final class CrossValidation {
  private final List<Fold> folds;

  private record Fold(Training kept, Training held, Predictors predictors) {}

  /** One fold of one balanced set, ready for any learner. */
  private record Trial(Examples examples, List<Feature> features, Inputs held, boolean[] labels) {}

  /** Some balanced sets, each in all its folds. */
  static final class Trials {
    private final List<List<Trial>> sets;

    private Trials(List<List<Trial>> sets) {
      this.sets = sets;
    }

    /** For each set, its genes' scores from the folds that held them out. */
    List<Scored> score(Learner learner, long seed) {
      return sets.stream().map(trials -> score(trials, learner, seed)).toList();
    }

    private static Scored score(List<Trial> trials, Learner learner, long seed) {
      return new Scored(
          Shorts.concat(
              trials.stream()
                  .map(
                      trial ->
                          Panel.score(
                              learner.fit(trial.examples, seed), trial.features, trial.held))
                  .toArray(short[][]::new)),
          Booleans.concat(trials.stream().map(Trial::labels).toArray(boolean[][]::new)));
    }
  }

  /** With fewer known genes than {@code mostFolds}, each is a fold. */
  CrossValidation(
      GeneMatrix matrix, Training training, int mostFolds, Method method, Workers workers) {
    int count = Math.min(mostFolds, training.known().length);
    folds =
        workers.map(
            count,
            fold -> {
              Training kept = training.without(fold, count);
              return new Fold(kept, training.only(fold, count), method.predictors(matrix, kept));
            });
  }

  Trials on(IntStream sets) {
    return new Trials(
        sets.mapToObj(set -> folds.stream().map(fold -> trial(fold, set)).toList()).toList());
  }

  private static Trial trial(Fold fold, int set) {
    return new Trial(
        fold.predictors.examples(fold.kept, set),
        fold.predictors.features(),
        fold.predictors.inputs(fold.held.genes(set)),
        fold.held.labels(set));
  }
}
