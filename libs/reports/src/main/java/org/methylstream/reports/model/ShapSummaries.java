package org.methylstream.reports.model;

import static org.methylstream.reports.Prose.format;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.DoubleUnaryOperator;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.methylstream.encoding.Windows;
import org.methylstream.explain.StackShap;
import org.methylstream.explain.shap.Attribution;
import org.methylstream.explain.shap.Player;
import org.methylstream.learning.Workers;
import org.methylstream.learning.data.LabelledWindows;
import org.methylstream.model.Model;
import org.methylstream.reports.Chart;
import org.methylstream.reports.Section;
import org.methylstream.reports.Sheet;

/** SHAP summaries: the features that move a model's output most, with a point for each window. */
record ShapSummaries(Section section, Scoring scoring, Workers workers) {
  private static final int BACKGROUND = 48;
  private static final int WINDOWS = 200;

  /** Forms that measure distances are far slower than the others. */
  private static final int SLOW_WINDOWS = 48;

  /** A long k-mer is in few windows, so it takes many to rank them. */
  private static final int KMER_WINDOWS = 1000;

  private static final int SHOWN = 15;
  private static final int BLOCK = 12;

  /** One player's values and Shapley values over some windows. */
  private record Series(Player player, double[] values, double[] shap) {}

  void add(Model model, int best) {
    StackShap shap = against(model, BACKGROUND);
    boolean kmers = model.stack().getBaseModels(best).getForm().hasKmerSums();
    StackShap.Part member = (kmers ? against(model, KMER_WINDOWS) : shap).baseModel(best);
    draw("shap-base-model", "the best base model, ", "Feature", member);
    draw("shap-meta-model", "the meta-model, ", "Base model's score", shap.metaModel());
  }

  private StackShap against(Model model, int windows) {
    return new StackShap(model, scoring.data().windows().select(scoring.sample(windows, 1)));
  }

  private void draw(String name, String role, String shadeTitle, StackShap.Part part) {
    int most =
        switch (part.form().getShapeCase()) {
          case SUPPORT_VECTORS, NEIGHBOURS -> SLOW_WINDOWS;
          case KMER_SUMS -> KMER_WINDOWS;
          default -> WINDOWS;
        };
    LabelledWindows sample = scoring.data().select(scoring.sample(most, 2));
    Sheet sheet = new Sheet("feature", "class", "value", "shade", "shap");
    for (Series series : leading(part, sample.windows())) {
      double favoured = favoured(series);
      double[] values =
          series.player.bases() == 0
              ? series.values
              : Arrays.stream(series.values).map(value -> value == favoured ? 1 : 0).toArray();
      DoubleUnaryOperator shade = shades(values);
      for (int i = 0; i < values.length; i++) {
        sheet.add(
            series.player.nameWith(favoured),
            Scoring.label(sample.labels()[i]),
            values[i],
            shade.applyAsDouble(values[i]),
            series.shap[i]);
      }
    }
    section.figure(
        name,
        "SHAP summary of " + role + part.name(),
        format(
            "%,d windows (%s), ranked by mean absolute value. A point to the right raises that window's score. SHAP values: %s, against a sample of the same set.",
            sample.size(), scoring.set(), part.shap().method()),
        sheet,
        Chart.swarm("shap", "feature", "shade", shadeTitle)
            .titles("SHAP value (" + part.scale() + ")", ""));
  }

  /** Goes over the windows twice. The values of k-mers are too many to keep, but quick to redo. */
  private List<Series> leading(StackShap.Part part, Windows windows) {
    int blocks = Math.ceilDiv(windows.size(), BLOCK);
    IntFunction<List<Attribution>> explain =
        block ->
            part.explain(
                windows.select(
                    IntStream.range(block * BLOCK, Math.min(windows.size(), (block + 1) * BLOCK))
                        .toArray()));
    IntFunction<List<Attribution>> explained =
        part.form().hasKmerSums() ? explain : workers.map(blocks, explain)::get;
    List<Player> players = part.shap().players();
    double[] weights = new double[players.size()];
    for (int block = 0; block < blocks; block++) {
      for (Attribution site : explained.apply(block)) {
        Arrays.setAll(weights, i -> weights[i] + Math.abs(site.shap()[i]));
      }
    }
    int[] leading = Attribution.leading(weights, SHOWN);
    List<Series> all =
        Arrays.stream(leading)
            .mapToObj(
                i ->
                    new Series(
                        players.get(i), new double[windows.size()], new double[windows.size()]))
            .toList();
    int window = 0;
    for (int block = 0; block < blocks; block++) {
      for (Attribution site : explained.apply(block)) {
        for (int i = 0; i < leading.length; i++) {
          all.get(i).values[window] = site.values()[leading[i]];
          all.get(i).shap[window] = site.shap()[leading[i]];
        }
        window++;
      }
    }
    return all;
  }

  /**
   * The value that adds most over all the windows. Bases have no order, so they show as it or not.
   */
  private static double favoured(Series series) {
    Map<Double, Double> sums = new TreeMap<>();
    for (int i = 0; i < series.values.length; i++) {
      sums.merge(series.values[i], series.shap[i], Double::sum);
    }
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
