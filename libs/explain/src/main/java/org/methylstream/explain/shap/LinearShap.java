package org.methylstream.explain.shap;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.methylstream.encoding.Feature;
import org.methylstream.encoding.tile.FeatureMatrix;
import org.methylstream.encoding.tile.Inputs;
import org.methylstream.model.format.Form;
import org.methylstream.model.format.Linear;

/** In a sum of one term for each feature, a feature's value is its term less that term's mean. */
final class LinearShap implements Shap {
  private final Form form;
  private final List<Feature> features;
  private final List<Player> players;
  private final double[] means;

  LinearShap(Form form, List<Feature> features, List<Player> players, Inputs background) {
    this.form = form;
    this.features = features;
    this.players = players;
    means = new double[features.size()];
    for (double[] row : new FeatureMatrix(features, background).rows()) {
      Arrays.setAll(means, i -> means[i] + term(i, row[i]) / background.size());
    }
  }

  private double term(int feature, double value) {
    Linear linear = form.getLinear();
    double square = linear.getSquareWeightsCount() > 0 ? linear.getSquareWeights(feature) : 0;
    return (linear.getWeights(feature) + square * value) * value;
  }

  @Override
  public String method() {
    return "exact, linear";
  }

  @Override
  public List<Player> players() {
    return players;
  }

  @Override
  public double baseline() {
    return form.getBias() + Arrays.stream(means).sum();
  }

  @Override
  public List<Attribution> explain(Inputs sites) {
    List<Attribution> all = new ArrayList<>();
    for (double[] row : new FeatureMatrix(features, sites).rows()) {
      double[] shap = new double[row.length];
      Arrays.setAll(shap, i -> term(i, row[i]) - means[i]);
      all.add(new Attribution(row, shap));
    }
    return all;
  }
}
