package org.methylstream.genes.rank;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import org.methylstream.genes.Steps;
import org.methylstream.genes.matrix.GeneMatrix;
import org.methylstream.genes.matrix.KnownGenes;
import org.methylstream.learning.Workers;

/** Every gene's score, from the one rotation that held it out, and what the models rest on. */
public final class GeneScores {
  private final List<Split> splits = new ArrayList<>();
  private final double[] scores;
  private final double[] spreads;
  private final double[][] byFamily;
  private final int[][] lifts;
  private final double[] sourceImportance;
  private final double[] featureImportance;

  private GeneScores(GeneMatrix matrix) {
    int genes = matrix.genes().size();
    scores = new double[genes];
    spreads = new double[genes];
    byFamily = new double[Family.values().length][genes];
    lifts = new int[genes][];
    sourceImportance = new double[matrix.sources().size()];
    featureImportance = new double[matrix.width()];
  }

  /** The same inputs and seed give the same scores, on any number of threads. */
  public static GeneScores fit(
      GeneMatrix matrix, KnownGenes known, Method method, Workers workers, Steps steps) {
    SplittableRandom random = new SplittableRandom(method.seed());
    List<Rotation> rotations =
        Rotation.all(matrix.genes().size(), known, method.mostSets(), random);
    steps.start(
        "fitting five learners on %s balanced sets"
            .formatted(rotations.stream().mapToInt(each -> each.training().sets().size()).sum()),
        rotations.stream().mapToInt(each -> Ensemble.steps(each, method)).sum());
    GeneScores all = new GeneScores(matrix);
    for (Rotation rotation : rotations) {
      Ensemble ensemble = Ensemble.fit(matrix, rotation, method, random.split(), workers, steps);
      all.splits.add(Split.of(ensemble, method.search(), matrix));
      all.addScores(ensemble, method.rankBy());
      all.addImportance(ensemble);
    }
    return all;
  }

  private void addScores(Ensemble ensemble, Set<Family> rankBy) {
    int[] genes = ensemble.genes();
    int sets = ensemble.fits().size();
    Family[] families = Family.values();
    double[] squares = new double[genes.length];
    for (SetFit fit : ensemble.fits()) {
      for (int place = 0; place < genes.length; place++) {
        double mean = 0;
        for (Family family : families) {
          double score = fit.score(family, place);
          byFamily[family.ordinal()][genes[place]] += score / sets;
          mean += rankBy.contains(family) ? score / rankBy.size() : 0;
        }
        scores[genes[place]] += mean / sets;
        squares[place] += mean * mean / sets;
      }
    }
    Lifts finder = new Lifts(ensemble);
    for (int place = 0; place < genes.length; place++) {
      int gene = genes[place];
      spreads[gene] = Math.sqrt(Math.max(0, squares[place] - scores[gene] * scores[gene]));
      lifts[gene] = finder.of(gene, place);
    }
  }

  private void addImportance(Ensemble ensemble) {
    double[] gains =
        Arrays.stream(ensemble.mean(SetFit::gains)).map(gain -> gain / Rotation.COUNT).toArray();
    for (int predictor = 0; predictor < gains.length; predictor++) {
      sourceImportance[ensemble.predictors().source(predictor)] += gains[predictor];
    }
    ensemble.predictors().attribute(gains, (feature, gain) -> featureImportance[feature] += gain);
  }

  public List<Split> splits() {
    return splits;
  }

  /** The mean probability over the balanced sets and the learners that rank. */
  public double[] scores() {
    return scores;
  }

  public double[] scores(Family family) {
    return byFamily[family.ordinal()];
  }

  /** The standard deviation of the gene's score between the balanced sets. */
  public double spread(int gene) {
    return spreads[gene];
  }

  /** The features that raise the gene most, the strongest first. */
  public int[] lifts(int gene) {
    return lifts[gene];
  }

  /** Each source's share of the gain of gradient boosting's splits. */
  public double[] sourceImportance() {
    return sourceImportance;
  }

  public double[] featureImportance() {
    return featureImportance;
  }
}
