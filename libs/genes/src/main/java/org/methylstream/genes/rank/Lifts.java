package org.methylstream.genes.rank;

import static java.util.Comparator.comparingDouble;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.methylstream.encoding.tile.FeatureMatrix;

/**
 * Finds the features that raise a held-out gene most. The logistic ensemble's log-odds are linear,
 * so each predictor's part in them, against the average gene, is exact.
 */
final class Lifts {
  private static final int SHOWN = 3;

  /** In log-odds. */
  private static final double LEAST = 0.01;

  private final Predictors predictors;
  private final FeatureMatrix values;
  private final double[] weights;
  private final double[] means;

  private record Lift(int feature, double amount) {}

  Lifts(Ensemble ensemble) {
    predictors = ensemble.predictors();
    values = new FeatureMatrix(predictors.features(), ensemble.held());
    weights = ensemble.mean(SetFit::weights);
    means = new double[weights.length];
    for (int predictor = 0; predictor < means.length; predictor++) {
      for (int place = 0; place < values.size(); place++) {
        means[predictor] += values.value(place, predictor) / values.size();
      }
    }
  }

  /** For the gene at this place among the held-out ones, the strongest first. */
  int[] of(int gene, int place) {
    double[] amounts = new double[weights.length];
    Arrays.setAll(amounts, i -> weights[i] * (values.value(place, i) - means[i]));
    List<Lift> lifts = new ArrayList<>();
    predictors.attribute(
        gene,
        amounts,
        (feature, amount) -> {
          if (amount >= LEAST) {
            lifts.add(new Lift(feature, amount));
          }
        });
    lifts.sort(comparingDouble(lift -> -lift.amount));
    return lifts.stream().limit(SHOWN).mapToInt(Lift::feature).toArray();
  }
}
