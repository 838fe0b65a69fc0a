package org.methylstream.reports.model;

import static org.methylstream.reports.Prose.format;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.methylstream.learning.metrics.Metric;
import org.methylstream.learning.metrics.Scored;
import org.methylstream.model.Score;
import org.methylstream.reports.Chart;
import org.methylstream.reports.Section;
import org.methylstream.reports.Sheet;

/** ROC, precision-recall and calibration curves. */
final class Curves {
  /** A curve keeps a point once it has moved this far, which no print can tell from all of them. */
  private static final double RESOLUTION = 0.002;

  private static final int BINS = 10;
  private static final double Z_95 = 1.96;

  private Curves() {}

  /** Both curves of each of some scores, by the name that the legend gives it. */
  static void rocAndPrecision(
      Section section, String name, String set, Map<String, Scored> models) {
    Sheet roc = new Sheet("model", "score", "false_positive_rate", "sensitivity");
    Sheet precision = new Sheet("model", "score", "recall", "precision");
    models.forEach((model, scored) -> trace(model, scored, roc, precision));
    section
        .figure(
            "roc-" + name,
            "ROC curves: " + set,
            "The AUC is in brackets. The dashed line is chance.",
            roc,
            Chart.lines("false_positive_rate", "sensitivity")
                .series("model")
                .diagonal()
                .titles("1 − specificity", "Sensitivity"))
        .figure(
            "precision-recall-" + name,
            "Precision-recall curves: " + set,
            "The average precision is in brackets. It holds for this set's share of positives; in a transcript sites are far rarer.",
            precision,
            Chart.lines("recall", "precision")
                .series("model")
                .xRange(0, 1)
                .yRange(0, 1)
                .titles("Recall", "Precision"));
  }

  private static void trace(String model, Scored scored, Sheet roc, Sheet precision) {
    String withAuc = format("%s (%.3f)", model, scored.get(Metric.AUC));
    String withAuprc = format("%s (%.3f)", model, scored.get(Metric.AUPRC));
    int[] keys = new int[scored.size()];
    Arrays.setAll(keys, i -> 2 * scored.logOdds()[i] + (scored.labels()[i] ? 1 : 0));
    Arrays.sort(keys);
    double positives = Arrays.stream(keys).map(key -> key & 1).sum();
    double negatives = keys.length - positives;
    roc.add(withAuc, null, 0.0, 0.0);
    int found = 0;
    double drawn = 0;
    for (int i = keys.length - 1; i >= 0; i--) {
      found += keys[i] & 1;
      int taken = keys.length - i;
      double sensitivity = found / positives;
      double mistaken = (taken - found) / negatives;
      boolean endsTie = i == 0 || keys[i - 1] >> 1 != keys[i] >> 1;
      if (endsTie && (i == 0 || sensitivity + mistaken - drawn >= RESOLUTION)) {
        drawn = sensitivity + mistaken;
        double score = score(keys[i] >> 1);
        roc.add(withAuc, score, mistaken, sensitivity);
        precision.add(withAuprc, score, sensitivity, (double) found / taken);
      }
    }
  }

  /** With the score's distribution beside it, for the last of the sets. */
  static void calibration(Section section, Map<String, Scored> sets) {
    Sheet sheet = new Sheet("set", "windows", "mean_score", "positive_share", "low", "high");
    sets.forEach((set, scored) -> calibrate(set, scored, sheet));
    section.figure(
        "calibration",
        "Calibration",
        "Ten equal ranges of score, with 95% Wilson intervals. Both classes are weighted alike, as the score assumes. On the dashed line a score is a probability.",
        sheet,
        Chart.lines("mean_score", "positive_share")
            .series("set")
            .interval("low", "high")
            .diagonal()
            .titles("Mean score", "Share of positives"));
    Map.Entry<String, Scored> last = List.copyOf(sets.entrySet()).getLast();
    Scored scored = last.getValue();
    section.figure(
        "scores",
        "Scores by class: " + last.getKey(),
        "Each point covers 0.05 of score.",
        ClassShares.of(
            "score", scored.labels(), 20, i -> bin(scored, i, 20), bin -> (bin + 0.5) / 20),
        ClassShares.lines("score", "Score").xRange(0, 1));
  }

  private static void calibrate(String set, Scored scored, Sheet sheet) {
    int[] windows = new int[BINS];
    int[] positives = new int[BINS];
    double[] scores = new double[BINS];
    for (int i = 0; i < scored.size(); i++) {
      int bin = bin(scored, i, BINS);
      windows[bin]++;
      positives[bin] += scored.labels()[i] ? 1 : 0;
      scores[bin] += score(scored.logOdds()[i]);
    }
    double all = Arrays.stream(positives).sum();
    double weight = (scored.size() - all) / all;
    for (int bin = 0; bin < BINS; bin++) {
      double n = windows[bin];
      if (n > 0) {
        double share = positives[bin] / n;
        double centre = (positives[bin] + Z_95 * Z_95 / 2) / (n + Z_95 * Z_95);
        double reach =
            Z_95 * Math.sqrt(n * share * (1 - share) + Z_95 * Z_95 / 4) / (n + Z_95 * Z_95);
        sheet.add(
            set,
            windows[bin],
            scores[bin] / n,
            weighted(share, weight),
            weighted(centre - reach, weight),
            weighted(centre + reach, weight));
      }
    }
  }

  private static double weighted(double share, double weight) {
    return Math.clamp(weight * share / (weight * share + 1 - share), 0, 1);
  }

  private static int bin(Scored scored, int site, int bins) {
    return Math.min(bins - 1, (int) (bins * score(scored.logOdds()[site])));
  }

  private static double score(int logOdds) {
    return Score.share(Score.of((short) logOdds));
  }
}
