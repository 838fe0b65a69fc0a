package org.methylstream.genes.rank;

import com.google.common.collect.Lists;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.methylstream.genes.matrix.GeneMatrix;

/**
 * What one of the five splits held out, and how its single models did. Lists are in the order of
 * {@link Family}.
 *
 * @param genes the held-out genes, the known ones first
 * @param tunings one list for the whole split, or with the full search one for each set
 * @param tested the mean over the sets of each single model's performance on the held-out genes
 * @param usualAnnotations the count of annotations that lies between the training classes
 */
public record Split(
    int[] genes,
    int sets,
    int predictors,
    List<List<Tuning>> tunings,
    List<Performance> tested,
    double usualAnnotations) {

  static Split of(Ensemble ensemble, Search search, GeneMatrix matrix) {
    List<SetFit> fits = ensemble.fits();
    Training training = ensemble.rotation().training();
    double known = meanLog(matrix, Arrays.stream(training.known()));
    double others = meanLog(matrix, training.sets().stream().flatMapToInt(Arrays::stream));
    return new Split(
        ensemble.genes(),
        fits.size(),
        ensemble.predictors().features().size(),
        fits.stream().limit(search == Search.FULL ? fits.size() : 1).map(SetFit::tunings).toList(),
        Stream.of(Family.values())
            .map(
                family ->
                    Performance.mean(
                        Lists.transform(fits, fit -> fit.tested().get(family.ordinal()))))
            .toList(),
        StrictMath.expm1((known + others) / 2));
  }

  private static double meanLog(GeneMatrix matrix, IntStream genes) {
    return genes
        .mapToDouble(gene -> StrictMath.log1p(matrix.annotations(gene)))
        .average()
        .orElseThrow();
  }
}
