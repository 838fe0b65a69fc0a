package org.methylstream.genes.report;

import static org.methylstream.sequence.write.TableFormat.inert;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.methylstream.genes.Findings;
import org.methylstream.genes.check.Dendrogram;
import org.methylstream.genes.check.Order;
import org.methylstream.genes.matrix.GeneMatrix;
import org.methylstream.genes.matrix.Moments;
import org.methylstream.reports.Chart;
import org.methylstream.reports.Section;
import org.methylstream.reports.Sheet;

/** What the models rest on. */
final class FeatureFigures {
  private static final int LISTED = 100;
  private static final int MAPPED_FEATURES = 40;
  private static final int MAPPED_OF_EACH_KIND = 150;

  private FeatureFigures() {}

  static void add(Findings findings, Section section) {
    double[] importance = findings.scores().featureImportance();
    int[] features =
        Arrays.stream(Order.descending(importance))
            .filter(i -> importance[i] > 0)
            .limit(LISTED)
            .toArray();
    section
        .figure(
            "source-importance",
            "Importance by source",
            "Each source's share of the gain of gradient boosting's splits, over all the balanced sets.",
            sources(findings),
            Chart.bars("importance", "source").titles("Share of the gain", "").wide())
        .table(
            "feature-importance",
            "The most important features",
            findings.method().filter() == null
                ? "The gain of a source's affinity, shared among its features by their part in the known genes' affinities."
                : "Each feature's share of the gain.",
            features(findings, features))
        .figure(
            "heat-map",
            "Known genes and candidates, clustered",
            "The most important features. Genes and features are ordered by complete linkage on Euclidean distances. The top row marks the known genes, and takes no part in the clustering. Drag the slider's ends to read every name.",
            heatMap(findings, Arrays.copyOf(features, Math.min(features.length, MAPPED_FEATURES))),
            Chart.clusters("gene", "feature", "value"));
  }

  private static Sheet sources(Findings findings) {
    Sheet sheet = new Sheet("source", "importance");
    double[] importance = findings.scores().sourceImportance();
    for (int source : Order.descending(importance)) {
      sheet.add(inert(findings.matrix().sources().get(source).name()), importance[source]);
    }
    return sheet;
  }

  private static Sheet features(Findings findings, int[] features) {
    GeneMatrix matrix = findings.matrix();
    Moments known = Moments.of(matrix, findings.known().genes());
    Sheet sheet =
        new Sheet("feature", "source", "importance", "known_genes", "all_genes", "mean_of_known");
    for (int feature : features) {
      sheet.add(
          inert(matrix.featureName(feature)),
          inert(matrix.sourceName(feature)),
          findings.scores().featureImportance()[feature],
          known.counts()[feature],
          matrix.moments().counts()[feature],
          known.mean(feature));
    }
    return sheet;
  }

  private static Sheet heatMap(Findings findings, int[] features) {
    GeneMatrix matrix = findings.matrix();
    int[] genes =
        IntStream.concat(
                Arrays.stream(findings.order())
                    .filter(findings.known()::contains)
                    .limit(MAPPED_OF_EACH_KIND),
                Arrays.stream(findings.candidates()).limit(MAPPED_OF_EACH_KIND))
            .toArray();
    double[][] byGene = new double[genes.length][features.length];
    double[][] byFeature = new double[features.length][genes.length];
    for (int row = 0; row < genes.length; row++) {
      for (int column = 0; column < features.length; column++) {
        byGene[row][column] = matrix.value(genes[row], features[column]);
        byFeature[column][row] = byGene[row][column];
      }
    }
    int[] rows = Dendrogram.leaves(byGene);
    Sheet sheet = new Sheet("gene", "feature", "value");
    for (int row : rows) {
      sheet.add(
          Words.gene(matrix, genes[row]),
          "known gene",
          findings.known().contains(genes[row]) ? 1 : 0);
    }
    for (int column : Dendrogram.leaves(byFeature)) {
      for (int row : rows) {
        sheet.add(
            Words.gene(matrix, genes[row]),
            Words.feature(matrix, features[column]),
            byGene[row][column]);
      }
    }
    return sheet;
  }
}
