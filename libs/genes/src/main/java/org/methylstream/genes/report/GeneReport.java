package org.methylstream.genes.report;

import com.google.common.primitives.Ints;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.methylstream.genes.Findings;
import org.methylstream.genes.check.Assessment;
import org.methylstream.genes.check.NetworkCheck;
import org.methylstream.genes.check.Order;
import org.methylstream.genes.check.Proximity;
import org.methylstream.genes.matrix.GeneMatrix;
import org.methylstream.genes.matrix.Moments;
import org.methylstream.reports.Report;
import org.methylstream.reports.Section;

/** The report's sections in the reader's order: the verdict, the genes, and then the grounds. */
final class GeneReport {
  /** Below this matched AUC, a ranking knows little beyond how well a gene has been studied. */
  private static final double TELLING = 0.65;

  private static final double SIGNIFICANT = 0.05;

  private GeneReport() {}

  static Report of(Findings findings) {
    GeneMatrix matrix = findings.matrix();
    Report report =
        new Report(
            "Gene ranking",
            Words.of(
                "%,d genes, by their likeness to %,d known ones in %,d features. No gene's score comes from a model that trained on it.",
                matrix.genes().size(), findings.known().genes().length, matrix.width()));
    summarise(findings, report.section("Summary"));
    RankingTables.add(findings, report.section("Ranking"));
    PerformanceFigures.add(findings, report.section("Performance"));
    FeatureFigures.add(findings, report.section("Features"));
    findings
        .evidence()
        .geneSets()
        .ifPresent(sets -> EnrichmentFigures.add(findings, sets, report.section("Enrichment")));
    findings
        .network()
        .ifPresent(check -> NetworkFigures.add(findings, check, report.section("Network")));
    InputTables.add(findings, report.section("Input"));
    return report;
  }

  private static void summarise(Findings findings, Section section) {
    Assessment ensemble = findings.ensemble();
    int known = findings.known().genes().length;
    Findings.Cut top = findings.cut(findings.ranks()[Ints.asList(findings.candidates()).getLast()]);
    section.facts(
        "Held-out AUC",
        Words.of("%.3f", ensemble.mean().auc()),
        "By annotation count alone",
        Words.of("%.3f", findings.baseline().mean().auc()),
        "Average precision",
        Words.of("%.3f", ensemble.averagePrecision()),
        Words.of("Known genes in the top %,d", top.genes()),
        Words.of("%d of %d", top.known(), known),
        "Candidates",
        findings.candidates().length);
    String matched =
        Words.of(
            "Among genes with about as many annotations, a held-out known gene outranks %.0f%% of the others; chance is 50%%.",
            100 * ensemble.matchedAuc());
    if (ensemble.matchedAuc() >= TELLING) {
      section.passed("The ranking is more than a count of annotations", matched);
    } else {
      section.warning(
          "The features say little about this list, so do not trust the candidates", matched);
    }
    findings.network().ifPresent(check -> judge(check, section));
    warnOfGiveaways(findings, section);
    List<String> complaints = findings.known().complaints();
    if (!complaints.isEmpty()) {
      section.warning("Left out of the known genes", String.join("; ", complaints) + ".");
    }
  }

  private static void judge(NetworkCheck check, Section section) {
    Proximity near = check.proximity().orElse(null);
    if (near == null) {
      section.warning(
          "The network cannot check the candidates",
          "It has none of them, or no other genes to compare them with.");
      return;
    }
    String figures =
        Words.of(
            "GSEA of their PageRank gives NES %.2f (p = %.2g) against random genes, and NES %.2f (p = %.2g) against genes as well connected, from 10,000 draws of each.",
            near.againstAny().normalised(),
            near.againstAny().p(),
            near.againstHubs().normalised(),
            near.againstHubs().p());
    if (near.againstHubs().score() > 0 && near.againstHubs().p() < SIGNIFICANT) {
      section.passed("The candidates lie near the known genes in the network", figures);
    } else {
      section.warning("The network does not support the candidates", figures);
    }
  }

  /** Names the feature most like the list itself, if they share over half their genes (Dice). */
  private static void warnOfGiveaways(Findings findings, Section section) {
    GeneMatrix matrix = findings.matrix();
    Moments known = Moments.of(matrix, findings.known().genes());
    int[] sizes = matrix.moments().counts();
    IntToDoubleFunction likeness =
        feature -> 2.0 * known.counts()[feature] / (known.genes() + sizes[feature]);
    int[] alike =
        Order.descending(
            IntStream.range(0, sizes.length).filter(i -> likeness.applyAsDouble(i) > 0.5),
            likeness);
    if (alike.length > 0) {
      section.warning(
          "Some features nearly state the list",
          Words.of(
              "%s holds %d of the known genes among %d. The figures then show how well annotated genes are recognised, and overstate how well unstudied ones are found. Compare a run that leaves such sources out with --exclude.",
              Words.feature(matrix, alike[0]), known.counts()[alike[0]], sizes[alike[0]]));
    }
  }
}
