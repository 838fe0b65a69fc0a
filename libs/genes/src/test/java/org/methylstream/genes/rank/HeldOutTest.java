package org.methylstream.genes.rank;

import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.google.common.primitives.Ints;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.methylstream.genes.Evidence;
import org.methylstream.genes.Findings;
import org.methylstream.genes.Fixtures;
import org.methylstream.genes.Steps;
import org.methylstream.genes.matrix.GeneMatrix;
import org.methylstream.genes.matrix.KnownGenes;
import org.methylstream.genes.read.Aliases;
import org.methylstream.learning.Workers;
import org.methylstream.learning.metrics.Scored;

/** No gene's score may owe anything to its own label. */
class HeldOutTest {
  private static final Steps UNHEARD =
      new Steps() {
        @Override
        public void start(String stage, int steps) {}

        @Override
        public void advance() {}
      };

  @TempDir Path folder;

  private static KnownGenes known(IntStream genes) {
    return new KnownGenes(genes.toArray(), List.of());
  }

  @ParameterizedTest
  @CsvSource({"26935, 92", "50, 10", "61, 12", "1000, 13"})
  void everyGeneIsHeldOutOnceAndEveryOtherGeneTrainsInABalancedSet(int genes, int known) {
    List<Integer> held = new ArrayList<>();
    Set<Integer> negatives = new HashSet<>();
    for (Rotation rotation :
        Rotation.all(
            genes, known(IntStream.range(0, known)), Integer.MAX_VALUE, new SplittableRandom(1))) {
      Set<Integer> own = Set.copyOf(Ints.asList(rotation.held().genes(0)));
      held.addAll(own);
      Training training = rotation.training();
      assertThat(training.known().length + rotation.held().known().length).isEqualTo(known);
      assertThat(rotation.held().known().length).isBetween(known / 5, known / 5 + 1);
      for (int set = 0; set < training.sets().size(); set++) {
        assertThat(Arrays.stream(training.genes(set)).noneMatch(own::contains)).isTrue();
        assertThat(training.sets().get(set)).hasSameSizeAs(training.known());
        negatives.addAll(Ints.asList(training.sets().get(set)));
      }
    }
    assertThat(held.stream().sorted().toList())
        .isEqualTo(IntStream.range(0, genes).boxed().toList());
    assertThat(negatives.equals(IntStream.range(known, genes).boxed().collect(toSet()))).isTrue();
  }

  /** Many rare features of pure noise, in which any leak of labels would show as skill. */
  private GeneMatrix noise() {
    SplittableRandom random = new SplittableRandom(3);
    StringBuilder gmt = new StringBuilder();
    for (int set = 0; set < 3000; set++) {
      gmt.append("set ").append(set).append('\t');
      random.ints(set < 40 ? 200 : 6, 0, 600).forEach(gene -> gmt.append("\tG").append(gene));
      gmt.append('\n');
    }
    return Fixtures.matrix(Aliases.NONE, Fixtures.write(folder, "noise.gmt", gmt.toString()));
  }

  @Test
  void noiseGivesChanceHeldOutAndInCrossValidation() {
    GeneMatrix matrix = noise();
    KnownGenes known = known(IntStream.range(0, 100));
    Evidence evidence = new Evidence(matrix, known, Optional.empty(), Optional.empty());
    Findings findings = Findings.of(evidence, Method.DEFAULT, 10, new Workers(2), UNHEARD);
    assertThat(findings.ensemble().mean().auc()).isBetween(0.4, 0.6);
    assertThat(findings.crossValidated(Family.LOGISTIC).auc()).isBetween(0.35, 0.65);
  }

  @Test
  void aKnownGenesAffinityIsWhatItWouldBeHeldOut() {
    GeneMatrix matrix = noise();
    List<int[]> others = List.of(IntStream.range(100, 600).toArray());
    Predictors with =
        new Affinities(matrix, new Training(IntStream.range(0, 60).toArray(), others));
    Predictors without =
        new Affinities(matrix, new Training(IntStream.range(1, 60).toArray(), others));
    assertThat((int) with.levels(0)[0]).isCloseTo(without.levels(0)[0], within(1));
  }

  @Test
  void theFiltersKeepWhatPassesBothInSomeSet() {
    String table =
        """
        gene rare common everywhere inSecondSet signed
        A0 1 1 1 0 1
        A1 1 1 1 0 -1
        A2 0 1 1 0 0
        A3 0 0 1 0 0
        A4 0 0 1 0 0
        B0 0 0 1 0 1
        B1 0 0 1 0 0
        B2 0 0 1 0 0
        B3 0 0 1 0 0
        B4 0 0 0 0 0
        C0 0 0 1 1 0
        C1 0 0 1 1 0
        C2 0 0 1 1 0
        C3 0 0 1 0 0
        C4 0 0 1 0 0
        """;
    GeneMatrix matrix = Fixtures.matrix(Aliases.NONE, Fixtures.write(folder, "table.txt", table));
    Training training =
        new Training(
            new int[] {0, 1, 2, 3, 4},
            List.of(new int[] {5, 6, 7, 8, 9}, new int[] {10, 11, 12, 13, 14}));
    List<String> kept = new ArrayList<>();
    VarianceFilter.PAPER
        .select(matrix, training)
        .attribute(new double[5], (feature, _) -> kept.add(matrix.featureName(feature)));
    assertThat(kept).containsExactly("common", "inSecondSet", "signed");
  }

  @Test
  void metricsAreThoseOfBalancedSetsPooled() {
    // Two known genes, one found, against four others, one mistaken: two sets with 2 hits and 1
    // miss.
    Performance performance =
        Performance.of(
            new Scored(
                new short[] {9, -2, 5, -1, -3, -4},
                new boolean[] {true, true, false, false, false, false}));
    assertThat(performance).isEqualTo(new Performance(5 / 8.0, 2 / 3.0, 0.5, 4 / 7.0, 6 / 8.0));
  }
}
