package org.methylstream.explain.shap;

import java.util.List;
import org.methylstream.encoding.Feature;
import org.methylstream.encoding.tile.Inputs;
import org.methylstream.model.format.Form;

/**
 * Interventional Shapley values of one form. A set of players is worth the form's mean output over
 * some background sites, once those players have been given the explained site's values. A site's
 * values add up to its output less the {@link #baseline}. It is safe to share between threads.
 */
public interface Shap {
  /**
   * @param players one for each feature
   * @param background of which the slower forms take only the first few
   */
  static Shap of(Form form, List<Feature> features, List<Player> players, Inputs background) {
    return switch (form.getShapeCase()) {
      case LINEAR -> new LinearShap(form, features, players, background);
      case FOREST -> new TreeShap(form, features, players, background);
      case KMER_SUMS -> new KmerShap(form, background.windows());
      case NETWORK, SUPPORT_VECTORS, NEIGHBOURS ->
          new SampledShap(
              form.getNetwork().getFilterLength() > 0
                  ? new BaseGame(form, background.windows().length())
                  : new ColumnGame(form, features, players, background.windows().length()),
              form,
              background);
      case SHAPE_NOT_SET -> throw new IllegalArgumentException("a base model has no form");
    };
  }

  /** How the values are found, in words. */
  String method();

  List<Player> players();

  /** The mean output over the background. */
  double baseline();

  /** One attribution for each site. */
  List<Attribution> explain(Inputs sites);
}
