package org.methylstream.cli.genes;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import org.methylstream.genes.rank.Family;
import org.methylstream.genes.rank.Method;
import org.methylstream.genes.rank.Search;
import org.methylstream.genes.rank.VarianceFilter;
import picocli.CommandLine.Option;

/** The choices that shape a ranking. */
final class MethodOptions {
  enum Kind {
    AFFINITY,
    FILTERED
  }

  @Option(
      names = "--predictors",
      paramLabel = "KIND",
      description =
          "affinity (default): each source's likeness to the known genes. filtered: the features that pass the paper's two filters.")
  private Kind kind = Kind.AFFINITY;

  @Option(
      names = "--max-zeros",
      paramLabel = "SHARE",
      description = "The filter on zeros. Default: ${DEFAULT-VALUE}.")
  private double mostZeros = VarianceFilter.PAPER.mostZeros();

  @Option(
      names = "--min-variance",
      paramLabel = "V",
      description = "The filter on variance. Default: ${DEFAULT-VALUE}.")
  private double leastVariance = VarianceFilter.PAPER.leastVariance();

  @Option(
      names = "--search",
      paramLabel = "KIND",
      description =
          "quick (default): tune once for each split. full: the authors' search on every set, which takes hours.")
  private Search search = Method.DEFAULT.search();

  @Option(
      names = "--rank-by",
      split = ",",
      paramLabel = "LEARNER",
      description =
          "The learners whose mean is the score. Default: all of ${COMPLETION-CANDIDATES}.")
  private List<Family> rankBy = new ArrayList<>();

  @Option(
      names = "--sets",
      paramLabel = "N",
      description = "The most balanced sets that each split fits. Default: all.")
  private int mostSets = Method.DEFAULT.mostSets();

  @Option(
      names = "--seed",
      paramLabel = "N",
      description = "Fixes every random choice. Default: ${DEFAULT-VALUE}.")
  private long seed = Method.DEFAULT.seed();

  Method method(Usage usage) {
    if (kind != Kind.FILTERED) {
      usage.refuseWithout("--predictors filtered", "--max-zeros", "--min-variance");
    }
    usage.requireWithin("--max-zeros", mostZeros, 0, 1);
    usage.requireWithin("--min-variance", leastVariance, 0, 1);
    usage.requireWithin("--sets", mostSets, 1, Integer.MAX_VALUE);
    return new Method(
        kind == Kind.FILTERED ? new VarianceFilter(mostZeros, leastVariance) : null,
        search,
        rankBy.isEmpty() ? Method.DEFAULT.rankBy() : EnumSet.copyOf(rankBy),
        mostSets,
        seed);
  }
}
