package org.methylstream.explain;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A site's row, and why it has its score.
 *
 * @param stack the meta-model's output, shared out among all the base models
 * @param baseModels the outputs of those with the largest shares, shared out among their features
 * @param changes every single-base change of the window that leaves a site that the model scores
 */
public record Explanation(
    String sequence,
    long position,
    String base,
    String modification,
    double score,
    double pValue,
    String call,
    String filter,
    String model,
    String window,
    Breakdown stack,
    List<Breakdown> baseModels,
    List<Change> changes) {

  /**
   * The baseline, the shares and the rest add up to the output.
   *
   * @param scale log-odds or probability
   * @param shares the largest first
   * @param rest the sum of the shares that are not listed
   */
  public record Breakdown(
      String name,
      String method,
      String scale,
      double baseline,
      double output,
      List<Share> shares,
      double rest) {}

  /**
   * What one feature or base model adds to an output.
   *
   * @param value the feature's value, or the base model's own score from 0 to 1; null where the
   *     name spells the bases at a place
   */
  public record Share(String name, @Nullable Double value, double shap) {}

  /**
   * @param offset from the site, negative on its 5' side
   * @param difference the changed window's score less the site's
   */
  public record Change(int offset, String from, String to, double score, double difference) {}
}
