package org.methylstream.reports.model;

import static org.methylstream.reports.Prose.format;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.DoubleUnaryOperator;
import org.methylstream.explain.StackShap;
import org.methylstream.explain.shap.Attribution;
import org.methylstream.explain.shap.Player;
import org.methylstream.learning.Workers;
import org.methylstream.model.Model;
import org.methylstream.reports.Chart;
import org.methylstream.reports.Section;
import org.methylstream.reports.Sheet;

/** SHAP summaries: the features that move a model's output most, with a point for each window. */
final class ShapSummaries {
  private static final int BACKGROUND = 48;
  private static final int WINDOWS = 200;

  /** Forms that measure distances take about a thousand times as long for a window. */
  private static final int SLOW_WINDOWS = 48;

  /** Bounds the memory for a form with very many features, such as all 8-mers. */
  private static final int MOST_VALUES = 4_000_000;

  private static final int SHOWN = 15;
  private static final int BLOCK = 8;

  private ShapSummaries() {}

  static void add(Section section, Model model, int best, Scoring scoring, Workers workers) {
    StackShap shap =
        new StackShap(model, scoring.data().windows().select(scoring.sample(BACKGROUND, 1)));
    draw(
        section,
        "shap-base-model",
        "the best base model, ",
        "Feature",
        shap.baseModel(best),
        scoring,
        workers);
    draw(
        section,
        "shap-meta-model",
        "the meta-model, ",
        "Base model's score",
        shap.metaModel(),
        scoring,
        workers);
  }

  private static void draw(
      Section section,
      String name,
      String role,
      String shadeTitle,
      StackShap.Part part,
      Scoring scoring,
      Workers workers) {
    List<Player> players = part.shap().players();
    boolean slow = part.form().hasSupportVectors() || part.form().hasNeighbours();
    int[] sample =
        scoring.sample(Math.min(slow ? SLOW_WINDOWS : WINDOWS, MOST_VALUES / players.size()), 2);
    List<Attribution> sites =
        workers
            .map(
                Math.ceilDiv(sample.length, BLOCK),
                block -> {
                  int[] own =
                      Arrays.copyOfRange(
                          sample, block * BLOCK, Math.min(sample.length, (block + 1) * BLOCK));
                  return part.explain(scoring.data().windows().select(own));
                })
            .stream()
            .flatMap(List::stream)
            .toList();
    double[] weights = new double[players.size()];
    sites.forEach(site -> Arrays.setAll(weights, i -> weights[i] + Math.abs(site.shap()[i])));
    Sheet sheet = new Sheet("feature", "class", "value", "shade", "shap");
    for (int index : Attribution.leading(weights, SHOWN)) {
      Player player = players.get(index);
      double favoured = favoured(sites, index);
      double[] values =
          sites.stream()
              .mapToDouble(site -> site.values()[index])
              .map(value -> player.bases() == 0 ? value : value == favoured ? 1 : 0)
              .toArray();
      DoubleUnaryOperator shade = shades(values);
      for (int i = 0; i < values.length; i++) {
        sheet.add(
            player.nameWith(favoured),
            Scoring.label(scoring.data().labels()[sample[i]]),
            values[i],
            shade.applyAsDouble(values[i]),
            sites.get(i).shap()[index]);
      }
    }
    section.figure(
        name,
        "SHAP summary of " + role + part.name(),
        format(
            "%d windows (%s), ranked by mean absolute value. A point to the right raises that window's score. SHAP values: %s, against a sample of the same set.",
            sample.length, scoring.set(), part.shap().method()),
        sheet,
        Chart.swarm("shap", "feature", "shade", shadeTitle)
            .titles("SHAP value (" + part.scale() + ")", ""));
  }

  /**
   * The value that adds most over all the windows. Bases have no order, so they show as it or not.
   */
  private static double favoured(List<Attribution> sites, int player) {
    Map<Double, Double> sums = new TreeMap<>();
    sites.forEach(site -> sums.merge(site.values()[player], site.shap()[player], Double::sum));
    return Collections.max(sums.entrySet(), Map.Entry.comparingByValue()).getKey();
  }

  /** From the 5th to the 95th percentile, so that a few outliers do not take all the colour. */
  private static DoubleUnaryOperator shades(double[] values) {
    double[] sorted = Arrays.stream(values).sorted().toArray();
    int trimmed = sorted.length / 20;
    int margin = sorted[trimmed] < sorted[sorted.length - 1 - trimmed] ? trimmed : 0;
    double low = sorted[margin];
    double span = sorted[sorted.length - 1 - margin] - low;
    return value -> span == 0 ? 0.5 : Math.clamp((value - low) / span, 0, 1);
  }
}
