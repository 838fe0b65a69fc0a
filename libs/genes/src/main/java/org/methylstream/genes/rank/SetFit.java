package org.methylstream.genes.rank;

import com.google.common.primitives.Doubles;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.methylstream.encoding.Feature;
import org.methylstream.encoding.tile.Inputs;
import org.methylstream.learning.learner.Examples;
import org.methylstream.learning.learner.Learner;
import org.methylstream.learning.metrics.Scored;
import org.methylstream.model.format.Form;
import org.methylstream.model.kernel.Panel;

/**
 * The five learners of one balanced set. Lists are in the order of {@link Family}.
 *
 * @param logOdds of the held-out genes, learner by learner
 * @param weights the logistic regression's
 * @param gains the gradient boosting's, as shares of their sum
 */
record SetFit(
    List<Tuning> tunings,
    short[] logOdds,
    List<Performance> tested,
    double[] weights,
    double[] gains) {

  static SetFit of(
      List<Tuning> tunings,
      Examples examples,
      List<Feature> features,
      Inputs held,
      boolean[] labels,
      long seed) {
    List<Form> forms = new ArrayList<>();
    double[] gains = new double[features.size()];
    for (Tuning tuning : tunings) {
      if (tuning.learner() instanceof Learner.WithGains boosting) {
        Learner.WithGains.Fit fit = boosting.fitWithGains(examples, seed);
        double total = Math.max(Double.MIN_NORMAL, Arrays.stream(fit.gains()).sum());
        Arrays.setAll(gains, predictor -> fit.gains()[predictor] / total);
        forms.add(fit.form());
      } else {
        forms.add(tuning.learner().fit(examples, seed));
      }
    }
    short[] logOdds = new Panel(0, forms, Collections.nCopies(forms.size(), features)).score(held);
    List<Performance> tested = new ArrayList<>();
    for (int from = 0; from < logOdds.length; from += labels.length) {
      tested.add(
          Performance.of(
              new Scored(Arrays.copyOfRange(logOdds, from, from + labels.length), labels)));
    }
    List<Double> weights = forms.get(Family.LOGISTIC.ordinal()).getLinear().getWeightsList();
    return new SetFit(tunings, logOdds, tested, Doubles.toArray(weights), gains);
  }

  /** The score of the held-out gene at this place. */
  double score(Family family, int place) {
    return Chances.of(logOdds[family.ordinal() * (logOdds.length / tunings.size()) + place]);
  }
}
