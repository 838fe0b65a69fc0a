package org.methylstream.genes.rank;

import java.util.List;
import java.util.Map;
import java.util.random.RandomGenerator;

/** How settings are chosen: on a grid, then among random draws around the grid's best. */
public enum Search {
  /** Once for each rotation, on a few of its sets. */
  QUICK,
  /** The authors' search, on every set. */
  FULL;

  private static final int QUICK_DRAWS = 2;
  private static final int FULL_DRAWS = 100;

  /** {@code width} is the number of predictors, whose variance is about 0.1. */
  Grid grid(Family family, int width) {
    Grid grid = Grid.DEFAULTS;
    return switch (family) {
      case LOGISTIC -> grid.by("l2", 0.1, 1, 10);
      case NAIVE_BAYES -> grid.by("smoothing", 1e-9, 0.03, 0.3);
      case SVM ->
          this == QUICK
              ? grid.by("c", 0.3, 3).by("gamma", 0, 10.0 / width)
              : grid.by("c", 1, 10, 100, 1000).by("gamma", 0, 1e-3, 1e-4);
      case RANDOM_FOREST ->
          this == QUICK ? grid.by("trees", 100) : grid.by("trees", 500, 1000, 2500, 5000);
      case GRADIENT_BOOSTING ->
          this == QUICK
              ? grid.by("sample-share", 0.8).by("feature-share", 0).by("rate", 0.05, 0.1)
              : grid.by("sample-share", 0.8)
                  .by("trees", 10, 25, 50, 75, 100)
                  .by("rate", 0.05, 0.1, 0.2);
    };
  }

  /** The shapes of tree to try with the grid's best settings; none for the other learners. */
  Grid draws(Family family, Map<String, Double> best, RandomGenerator random) {
    Grid grid = new Grid(List.of(best));
    Grid depths =
        switch (family) {
          case RANDOM_FOREST -> grid.by("depth", 4, 6, 10, 20, 50, 1000);
          case GRADIENT_BOOSTING ->
              this == QUICK ? grid.by("depth", 1, 2, 4) : grid.by("depth", 1, 2, 3, 4, 6, 10);
          case LOGISTIC, NAIVE_BAYES, SVM -> new Grid(List.of());
        };
    Grid shapes = depths.by("leaf-size", 1, 2, 4).by("split-size", 2, 5, 10);
    return this == QUICK
        ? shapes.draw(QUICK_DRAWS, random)
        : shapes.by("feature-share", 0, 0.3, 1).draw(FULL_DRAWS, random);
  }
}
