package org.methylstream.genes.check;

import com.google.common.primitives.Ints;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.methylstream.genes.matrix.GeneMatrix;
import org.methylstream.genes.matrix.KnownGenes;
import org.methylstream.genes.rank.Family;
import org.methylstream.genes.rank.GeneScores;
import org.methylstream.genes.rank.Performance;
import org.methylstream.genes.rank.Split;
import org.methylstream.learning.metrics.Metric;
import org.methylstream.learning.metrics.Scored;
import org.methylstream.model.kernel.LogOdds;

/**
 * How well one way of scoring finds the held-out known genes.
 *
 * @param splits its performance in each split
 * @param averagePrecision over the whole ranking, in which known genes are rare
 * @param matchedAuc each known gene against only the genes with about as many annotations
 */
public record Assessment(
    String name,
    Scored scored,
    List<Performance> splits,
    double averagePrecision,
    double matchedAuc) {
  public static final String ENSEMBLE = "ensemble";
  private static final String ANNOTATIONS = "annotation-count";

  /** The share of the other genes, on each side of a known one, that count as matched to it. */
  private static final double MATCHED = 0.025;

  /** The ensemble, then each learner, then the count of annotations. */
  public static List<Assessment> all(GeneMatrix matrix, KnownGenes known, GeneScores scores) {
    Map<String, double[]> ways = new LinkedHashMap<>(Map.of(ENSEMBLE, scores.scores()));
    Stream.of(Family.values())
        .forEach(family -> ways.put(family.toString(), scores.scores(family)));
    ways.put(ANNOTATIONS, byAnnotations(matrix, scores.splits()));
    List<int[]> matches = matches(matrix, known);
    List<Assessment> all = new ArrayList<>();
    ways.forEach(
        (name, chances) -> {
          Scored scored = new Scored(new short[chances.length], new boolean[chances.length]);
          for (int gene = 0; gene < chances.length; gene++) {
            scored.logOdds()[gene] = LogOdds.ofProbability(chances[gene]);
            scored.labels()[gene] = known.contains(gene);
          }
          all.add(
              new Assessment(
                  name,
                  scored,
                  scores.splits().stream()
                      .map(split -> Performance.of(scored.select(split.genes())))
                      .toList(),
                  scored.get(Metric.AUPRC),
                  matches.stream()
                      .mapToDouble(genes -> scored.select(genes).get(Metric.AUC))
                      .average()
                      .orElseThrow()));
        });
    return all;
  }

  public Performance mean() {
    return Performance.mean(splits);
  }

  /** A score that rises with the count, and is 0.5 between the training genes' classes. */
  private static double[] byAnnotations(GeneMatrix matrix, List<Split> splits) {
    double[] scores = new double[matrix.genes().size()];
    for (Split split : splits) {
      for (int gene : split.genes()) {
        double count = matrix.annotations(gene) + 1.0;
        scores[gene] = count / (count + split.usualAnnotations() + 1);
      }
    }
    return scores;
  }

  /** Each known gene, followed by the other genes nearest to it in their count of annotations. */
  private static List<int[]> matches(GeneMatrix matrix, KnownGenes known) {
    int[] order = Order.descending(IntStream.range(0, matrix.genes().size()), matrix::annotations);
    int[] others = Arrays.stream(order).filter(gene -> !known.contains(gene)).toArray();
    int reach = (int) Math.ceil(MATCHED * others.length);
    List<int[]> matches = new ArrayList<>();
    for (int place = 0; place < order.length; place++) {
      if (known.contains(order[place])) {
        int middle = place - matches.size();
        int[] near =
            Arrays.copyOfRange(
                others, Math.max(0, middle - reach), Math.min(others.length, middle + reach));
        matches.add(Ints.concat(new int[] {order[place]}, near));
      }
    }
    return matches;
  }
}
