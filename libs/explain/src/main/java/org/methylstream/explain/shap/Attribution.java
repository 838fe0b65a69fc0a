package org.methylstream.explain.shap;

/**
 * One site, player by player.
 *
 * @param values what each player is at this site
 * @param shap what it adds to the form's output
 */
public record Attribution(double[] values, double[] shap) {
  /** The players that move the output most, either way, the largest first. */
  public static int[] leading(double[] shap, int most) {
    int[] leading = new int[Math.min(most, shap.length)];
    for (int player = 0; player < shap.length; player++) {
      int place = Math.min(player, leading.length);
      for (; place > 0 && Math.abs(shap[leading[place - 1]]) < Math.abs(shap[player]); place--) {
        if (place < leading.length) {
          leading[place] = leading[place - 1];
        }
      }
      if (place < leading.length) {
        leading[place] = player;
      }
    }
    return leading;
  }
}
