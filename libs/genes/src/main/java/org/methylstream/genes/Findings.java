package org.methylstream.genes;

import com.google.common.collect.Lists;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.methylstream.genes.check.Assessment;
import org.methylstream.genes.check.NetworkCheck;
import org.methylstream.genes.check.Order;
import org.methylstream.genes.matrix.GeneMatrix;
import org.methylstream.genes.matrix.KnownGenes;
import org.methylstream.genes.rank.Family;
import org.methylstream.genes.rank.GeneScores;
import org.methylstream.genes.rank.Method;
import org.methylstream.genes.rank.Performance;
import org.methylstream.learning.Workers;

/**
 * A ranking with its checks.
 *
 * @param order all the genes, the best first
 * @param candidates the best genes that are not known
 * @param assessments the ensemble's, each learner's, and last that of the count of annotations
 */
public record Findings(
    Evidence evidence,
    Method method,
    GeneScores scores,
    int[] order,
    int[] candidates,
    List<Assessment> assessments,
    Optional<NetworkCheck> network) {

  /** {@code top} is the number of candidates. */
  public static Findings of(
      Evidence evidence, Method method, int top, Workers workers, Steps steps) {
    GeneMatrix matrix = evidence.matrix();
    KnownGenes known = evidence.known();
    GeneScores scores = GeneScores.fit(matrix, known, method, workers, steps);
    steps.start("checking the ranking", 1);
    int[] order = Order.descending(scores.scores());
    int[] candidates =
        Arrays.stream(order).filter(gene -> !known.contains(gene)).limit(top).toArray();
    Findings findings =
        new Findings(
            evidence,
            method,
            scores,
            order,
            candidates,
            Assessment.all(matrix, known, scores),
            evidence
                .network()
                .map(graph -> NetworkCheck.of(graph, matrix, known, candidates, method.seed())));
    steps.advance();
    return findings;
  }

  public GeneMatrix matrix() {
    return evidence.matrix();
  }

  public KnownGenes known() {
    return evidence.known();
  }

  public Assessment ensemble() {
    return assessments.getFirst();
  }

  public Assessment baseline() {
    return assessments.getLast();
  }

  /** Each gene's place in {@link #order}, from 1. */
  public int[] ranks() {
    int[] ranks = new int[order.length];
    for (int place = 0; place < order.length; place++) {
      ranks[order[place]] = place + 1;
    }
    return ranks;
  }

  /** The paper's predictions of high confidence: a learner's top 1% of the genes not known. */
  public int[] topPercent(Family family) {
    double[] own = scores.scores(family);
    IntStream others = IntStream.range(0, own.length).filter(gene -> !known().contains(gene));
    int[] sorted = Order.descending(others, gene -> own[gene]);
    return Arrays.copyOf(sorted, Math.ceilDiv(sorted.length, 100));
  }

  /** For each gene, how many learners have it in their {@link #topPercent}. */
  public int[] votes() {
    int[] votes = new int[order.length];
    for (Family family : Family.values()) {
      Arrays.stream(topPercent(family)).forEach(gene -> votes[gene]++);
    }
    return votes;
  }

  /** How many genes have the {@link #votes} of at least three learners. */
  public long agreedOn() {
    return Arrays.stream(votes()).filter(votes -> votes >= 3).count();
  }

  /** The mean over the splits' tuned sets. */
  public Performance crossValidated(Family family) {
    return Performance.mean(
        scores.splits().stream()
            .flatMap(split -> split.tunings().stream())
            .map(tunings -> tunings.get(family.ordinal()).crossValidated())
            .toList());
  }

  /** The paper's test figure: the mean of single models on the held-out genes. */
  public Performance singleModels(Family family) {
    return Performance.mean(
        Lists.transform(scores.splits(), split -> split.tested().get(family.ordinal())));
  }

  /** What calling the genes above each of some places would give. */
  public List<Cut> cuts() {
    int likely = (int) Arrays.stream(scores.scores()).filter(score -> score >= 0.5).count();
    return IntStream.of(25, 50, 100, 200, 500, 1000, order.length / 100, likely)
        .filter(genes -> genes > 0 && genes <= order.length)
        .sorted()
        .distinct()
        .mapToObj(this::cut)
        .toList();
  }

  /**
   * The ranking's first genes, of which all but the known ones count as false.
   *
   * @param score that of the last of them
   */
  public record Cut(
      int genes,
      double score,
      int known,
      double recall,
      double falsePositiveRate,
      double falseDiscoveryRate) {}

  public Cut cut(int genes) {
    int found = (int) Arrays.stream(order, 0, genes).filter(known()::contains).count();
    double all = known().genes().length;
    double others = genes - found;
    return new Cut(
        genes,
        scores.scores()[order[genes - 1]],
        found,
        found / all,
        others / (order.length - all),
        others / genes);
  }
}
