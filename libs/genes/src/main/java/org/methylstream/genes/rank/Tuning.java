package org.methylstream.genes.rank;

import static java.util.Comparator.comparingDouble;

import com.google.common.collect.Lists;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.stream.Stream;
import org.methylstream.learning.learner.Learner;
import org.methylstream.learning.metrics.Scored;

/** The settings that a search chose for a learner, and how they do in 10-fold cross-validation. */
public record Tuning(Family family, Map<String, Double> settings, Performance crossValidated) {
  private record Tried(Map<String, Double> settings, double error) {}

  /**
   * Chooses by the Brier score. AUC is too near 1 to tell settings apart, and is blind to the scale
   * of the scores, which have to be comparable between rotations.
   */
  static Tuning of(
      Family family,
      Search search,
      int width,
      CrossValidation.Trials searched,
      CrossValidation.Trials checked,
      long seed) {
    Function<Map<String, Double>, Tried> attempt =
        settings -> new Tried(settings, brier(searched.score(family.learner(settings), seed)));
    Tried onGrid = best(search.grid(family, width).points().stream().map(attempt));
    Grid draws = search.draws(family, onGrid.settings, new SplittableRandom(seed));
    Tried best = best(Stream.concat(Stream.of(onGrid), draws.points().stream().map(attempt)));
    List<Scored> scored = checked.score(family.learner(best.settings), seed);
    return new Tuning(
        family, best.settings, Performance.mean(Lists.transform(scored, Performance::of)));
  }

  Learner learner() {
    return family.learner(settings);
  }

  private static Tried best(Stream<Tried> tried) {
    return tried.min(comparingDouble(Tried::error)).orElseThrow();
  }

  private static double brier(List<Scored> sets) {
    double sum = 0;
    for (Scored set : sets) {
      for (int i = 0; i < set.size(); i++) {
        double error = Chances.of(set.logOdds()[i]) - (set.labels()[i] ? 1 : 0);
        sum += error * error;
      }
    }
    return sum;
  }
}
