package org.methylstream.learning.metrics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Map;
import org.junit.jupiter.api.Test;

class MetricsTest {
  /** Ranked: yes, no and yes tied, yes, no, no. The first three are predicted. */
  private static final Scored SIX =
      new Scored(
          new short[] {900, 0, 0, -5, -70, -800},
          new boolean[] {true, false, true, true, false, false});

  @Test
  void matchesFiguresWorkedOutByHand() {
    double[] expected = {
      2 / 3.0, 2 / 3.0, 2 / 3.0, 4 / 6.0, 1 / 3.0, 2 / 3.0, 7.5 / 9, (1 + 2 / 3.0 + 3 / 4.0) / 3
    };

    assertThat(Estimate.of(SIX).values()).containsExactly(expected, within(1e-12));
  }

  @Test
  void oneClassHasNoAuc() {
    Estimate estimate = Estimate.of(SIX.select(new int[] {0, 2, 3}));

    assertThat(estimate.byName().get("auc")).isNaN();
    assertThat(estimate.byName().get("sen")).isEqualTo(2 / 3.0);
  }

  @Test
  void theIntervalOfAccuracyIsTheBinomialOne() {
    Scored scored = new Scored(new short[2500], new boolean[2500]);
    for (int i = 0; i < 2500; i++) {
      scored.labels()[i] = i % 2 == 0;
      scored.logOdds()[i] = (short) (scored.labels()[i] == (i % 5 > 0) ? 100 : -100);
    }

    Map<String, Double> figures = Estimate.of(scored).byName();

    assertThat(figures.get("acc_low")).isCloseTo(0.8 - 1.96 * 0.008, within(0.003));
    assertThat(figures.get("acc_high")).isCloseTo(0.8 + 1.96 * 0.008, within(0.003));
  }

  /** Student's sleep data. With nine gains and one tie, the exact signed-rank p is 2 in 512. */
  @Test
  void pairedTestsGiveTheTextbookValues() {
    PairedTests tests =
        PairedTests.of(new double[] {1.2, 2.4, 1.3, 1.301, 0, 1.0, 1.8, 0.8, 4.6, 1.4});

    assertThat(tests.tTest()).isCloseTo(0.002833, within(1e-5));
    assertThat(tests.wilcoxon()).isCloseTo(2 / 512.0, within(1e-9));
  }

  @Test
  void aModelDoesNotDifferFromItself() {
    assertThat(PairedTests.of(new double[10])).isEqualTo(new PairedTests(0, 1, 1));
  }
}
