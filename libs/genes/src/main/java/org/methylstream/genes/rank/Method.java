package org.methylstream.genes.rank;

import java.util.EnumSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.methylstream.genes.matrix.GeneMatrix;

/**
 * The choices that shape a ranking.
 *
 * @param filter the paper's filters, or null for {@link Affinities}
 * @param rankBy the learners whose mean is a gene's score
 * @param mostSets the most balanced sets that a rotation fits
 */
public record Method(
    @Nullable VarianceFilter filter, Search search, Set<Family> rankBy, int mostSets, long seed) {
  public static final Method DEFAULT =
      new Method(null, Search.QUICK, EnumSet.allOf(Family.class), Integer.MAX_VALUE, 1);

  Predictors predictors(GeneMatrix matrix, Training training) {
    return filter == null ? new Affinities(matrix, training) : filter.select(matrix, training);
  }
}
