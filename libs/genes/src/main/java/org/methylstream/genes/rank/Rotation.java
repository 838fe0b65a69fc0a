package org.methylstream.genes.rank;

import com.google.common.primitives.Ints;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.methylstream.genes.matrix.KnownGenes;

/**
 * One of the five 80/20 splits. The known genes and the others are each dealt into fifths. A
 * rotation holds out one fifth of both, and trains on the remaining known genes against balanced
 * sets of the next fifth of the others. So every gene is scored in one rotation, and every other
 * gene is trained on in another.
 *
 * @param held the held-out genes, as one set
 */
record Rotation(Training training, Training held) {
  static final int COUNT = 5;

  static List<Rotation> all(int genes, KnownGenes known, int mostSets, RandomGenerator random) {
    int[] others = IntStream.range(0, genes).filter(gene -> !known.contains(gene)).toArray();
    Training all = new Training(shuffled(known.genes(), random), List.of(shuffled(others, random)));
    List<Rotation> rotations = new ArrayList<>();
    for (int fifth = 0; fifth < COUNT; fifth++) {
      int[] positives = all.without(fifth, COUNT).known();
      int[] negatives = all.only((fifth + 1) % COUNT, COUNT).sets().getFirst();
      List<int[]> sets = sets(negatives, positives.length).limit(mostSets).toList();
      rotations.add(new Rotation(new Training(positives, sets), all.only(fifth, COUNT)));
    }
    return rotations;
  }

  /** The last set is filled up from the first. */
  private static Stream<int[]> sets(int[] genes, int size) {
    return IntStream.range(0, Math.ceilDiv(genes.length, size))
        .mapToObj(
            set ->
                IntStream.range(set * size, (set + 1) * size)
                    .map(place -> genes[place % genes.length])
                    .toArray());
  }

  private static int[] shuffled(int[] genes, RandomGenerator random) {
    int[] copy = genes.clone();
    Collections.shuffle(Ints.asList(copy), random);
    return copy;
  }
}
