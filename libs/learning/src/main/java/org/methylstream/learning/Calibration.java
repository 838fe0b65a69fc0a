package org.methylstream.learning;

import com.google.common.primitives.Ints;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.methylstream.encoding.Windows;
import org.methylstream.learning.data.Background;
import org.methylstream.model.Model;
import org.methylstream.model.Score;
import org.methylstream.model.format.Histogram;
import org.methylstream.model.format.Stack;
import org.methylstream.sequence.Bases;

/** Counts a background's scores, from which p-values follow. */
final class Calibration {
  private Calibration() {}

  /** The model's stack with this background in place of its own. */
  static Stack against(Background background, Model model, Workers workers) {
    short[] logOdds = Evaluation.logOdds(model, background.windows(), workers);
    return model.stack().toBuilder()
        .clearBackgrounds()
        .addAllBackgrounds(histograms(background.windows(), logOdds))
        .build();
  }

  static List<Histogram> histograms(Windows windows, short[] logOdds) {
    int[][] counts = new int[4][Score.ONE + 1];
    for (int i = 0; i < logOdds.length; i++) {
      counts[windows.centre(i)][Score.of(logOdds[i])]++;
    }
    return Arrays.stream(counts)
        .map(
            ofBase ->
                Histogram.newBuilder()
                    .addAllCounts(Ints.max(ofBase) == 0 ? List.of() : Ints.asList(ofBase))
                    .build())
        .toList();
  }

  /** A warning for each centre base whose background is too small for a p-value of 0.01. */
  static List<String> warnings(Stack stack) {
    List<String> warnings = new ArrayList<>();
    for (byte base : Bases.codes(stack.getBases())) {
      int sites =
          stack.getBackgrounds(base).getCountsList().stream().mapToInt(count -> count).sum();
      if (sites < 99) {
        warnings.add(
            "the background has only %d sites with %s, too few for a p-value of 0.01, so a default scan calls none; train with --background"
                .formatted(sites, Bases.letter(base)));
      }
    }
    return warnings;
  }
}
