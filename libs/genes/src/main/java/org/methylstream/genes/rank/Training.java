package org.methylstream.genes.rank;

import com.google.common.primitives.Ints;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** Known genes, and sets of as many other genes, each of which makes a balanced set with them. */
record Training(int[] known, List<int[]> sets) {
  /** The part that trains while one of {@code count} folds is held out. */
  Training without(int fold, int count) {
    return at(place -> place % count != fold);
  }

  /** The fold itself. */
  Training only(int fold, int count) {
    return at(place -> place % count == fold);
  }

  /** The known genes and then those of one set. */
  int[] genes(int set) {
    return Ints.concat(known, sets.get(set));
  }

  /** Those of {@link #genes}. */
  boolean[] labels(int set) {
    boolean[] labels = new boolean[known.length + sets.get(set).length];
    Arrays.fill(labels, 0, known.length, true);
    return labels;
  }

  private Training at(IntPredicate kept) {
    return new Training(at(known, kept), sets.stream().map(set -> at(set, kept)).toList());
  }

  private static int[] at(int[] genes, IntPredicate kept) {
    return IntStream.range(0, genes.length).filter(kept).map(place -> genes[place]).toArray();
  }
}
