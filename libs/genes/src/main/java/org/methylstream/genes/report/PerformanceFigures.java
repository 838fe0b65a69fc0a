package org.methylstream.genes.report;

import static org.methylstream.learning.experiment.Table.row;

import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import com.google.common.collect.Sets;
import com.google.common.primitives.Ints;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.methylstream.genes.Findings;
import org.methylstream.genes.check.Assessment;
import org.methylstream.genes.check.Order;
import org.methylstream.genes.rank.Family;
import org.methylstream.genes.rank.Performance;
import org.methylstream.learning.metrics.Scored;
import org.methylstream.reports.Chart;
import org.methylstream.reports.Section;
import org.methylstream.reports.Sheet;

/** How well held-out known genes are found, and how far the learners agree. */
final class PerformanceFigures {
  private static final int BINS = 20;

  private PerformanceFigures() {}

  static void add(Findings findings, Section section) {
    section
        .figure(
            "auc",
            "Held-out AUC",
            "The mean of the five splits, with their range. Matched AUC compares each known gene only with genes that have about as many annotations.",
            aucs(findings),
            Chart.dots("auc", "scored_by")
                .series("against")
                .interval("lowest", "highest")
                .titles("AUC", ""))
        .figure(
            "recall",
            "Known genes found",
            "The share of the held-out known genes within each rank.",
            recall(findings),
            Chart.lines("rank", "recall")
                .series("scored_by")
                .logX()
                .yRange(0, 1)
                .titles("Rank", "Recall"))
        .table(
            "cut-offs",
            "False positives",
            "Every gene that is not on the list counts as false, so both rates are upper bounds: a true discovery counts against them.",
            sheet(Lists.transform(findings.cuts(), Metrics::cut)))
        .table(
            "performance",
            "Metrics on balanced sets",
            "At a score of 0.5. Held-out rows are for the mean of a split's models, and single-model rows for each model alone, as in the paper. Cross-validation is 10-fold, within the training genes that also chose the settings.",
            performance(findings))
        .figure(
            "score-distributions",
            "Scores of all genes",
            "The share of the genes in each twentieth of the scale.",
            distributions(findings),
            Chart.lines("score", "share")
                .series("learner")
                .xRange(0, 1)
                .titles("Score", "Share of genes"))
        .figure(
            "overlap",
            "Overlap of the learners' top 1%",
            Words.of(
                "Known genes aside, %,d are in the top 1%% of at least three learners.",
                findings.agreedOn()),
            overlap(findings),
            Chart.heatMap("learner", "other", "genes", "Genes").label("genes").titles("", ""));
  }

  private static Sheet sheet(List<Map<String, @Nullable Object>> rows) {
    return Sheet.of(rows, rows.getFirst().keySet().toArray(String[]::new));
  }

  private static Sheet aucs(Findings findings) {
    Sheet sheet = new Sheet("scored_by", "against", "auc", "lowest", "highest");
    for (Assessment way : findings.assessments()) {
      DoubleSummaryStatistics aucs =
          way.splits().stream().mapToDouble(Performance::auc).summaryStatistics();
      sheet.add(way.name(), "all genes", aucs.getAverage(), aucs.getMin(), aucs.getMax());
      sheet.add(way.name(), "matched genes", way.matchedAuc(), null, null);
    }
    return sheet;
  }

  private static Sheet recall(Findings findings) {
    Sheet sheet = new Sheet("scored_by", "rank", "recall");
    for (Assessment way : findings.assessments()) {
      Scored scored = way.scored();
      int[] order =
          Order.descending(IntStream.range(0, scored.size()), gene -> scored.logOdds()[gene]);
      double found = 0;
      for (int place = 0; place < order.length; place++) {
        if (scored.labels()[order[place]]) {
          sheet.add(way.name(), place + 1, ++found / findings.known().genes().length);
        }
      }
    }
    return sheet;
  }

  private static Sheet performance(Findings findings) {
    List<Map<String, @Nullable Object>> rows = new ArrayList<>();
    findings.assessments().forEach(way -> rows.add(measured(way.name(), "held out", way.mean())));
    for (Family family : Family.values()) {
      rows.add(measured(family.toString(), "single models", findings.singleModels(family)));
    }
    for (Family family : Family.values()) {
      rows.add(measured(family.toString(), "cross-validation", findings.crossValidated(family)));
    }
    return sheet(rows);
  }

  private static Map<String, @Nullable Object> measured(
      String name, String how, Performance performance) {
    Map<String, @Nullable Object> row = row("scored_by", name, "evaluation", how);
    row.putAll(Metrics.performance(performance));
    return row;
  }

  private static Sheet distributions(Findings findings) {
    Sheet sheet = new Sheet("learner", "score", "share");
    distribution(Assessment.ENSEMBLE, findings.scores().scores(), sheet);
    for (Family family : Family.values()) {
      distribution(family.toString(), findings.scores().scores(family), sheet);
    }
    return sheet;
  }

  private static void distribution(String name, double[] scores, Sheet into) {
    double[] counts = new double[BINS];
    Arrays.stream(scores).forEach(score -> counts[Math.min(BINS - 1, (int) (score * BINS))]++);
    for (int bin = 0; bin < BINS; bin++) {
      into.add(name, (bin + 0.5) / BINS, counts[bin] / scores.length);
    }
  }

  private static Sheet overlap(Findings findings) {
    Map<Family, Set<Integer>> tops =
        Maps.toMap(
            List.of(Family.values()),
            family -> Set.copyOf(Ints.asList(findings.topPercent(family))));
    Sheet sheet = new Sheet("learner", "other", "genes");
    tops.forEach(
        (family, top) ->
            tops.forEach(
                (other, its) ->
                    sheet.add(
                        family.toString(), other.toString(), Sets.intersection(top, its).size())));
    return sheet;
  }
}
