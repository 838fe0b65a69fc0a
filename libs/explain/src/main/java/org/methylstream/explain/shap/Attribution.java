package org.methylstream.explain.shap;

import static java.util.Comparator.comparingDouble;

import java.util.stream.IntStream;

/**
 * One site, player by player.
 *
 * @param values what each player is at this site
 * @param shap what it adds to the form's output
 */
public record Attribution(double[] values, double[] shap) {
  /** The players that move the output most, either way, the largest first. */
  public static int[] leading(double[] shap, int most) {
    return IntStream.range(0, shap.length)
        .boxed()
        .sorted(comparingDouble(player -> -Math.abs(shap[player])))
        .limit(most)
        .mapToInt(player -> player)
        .toArray();
  }
}
