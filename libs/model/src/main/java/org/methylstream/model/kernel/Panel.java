package org.methylstream.model.kernel;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.methylstream.encoding.Feature;
import org.methylstream.encoding.tile.Inputs;
import org.methylstream.encoding.tile.Tile;
import org.methylstream.encoding.tile.TilePlan;
import org.methylstream.model.format.Form;

/** Forms that score the same sites, sharing every column that they have in common. */
public final class Panel {
  private final List<Form> forms;
  private final List<Scorer> scorers = new ArrayList<>();
  private final TilePlan plan;

  /**
   * Compiles the forms.
   *
   * @param features those of each form
   * @throws IllegalArgumentException if a form does not fit its features
   */
  public Panel(int window, List<Form> forms, List<List<Feature>> features) {
    TilePlan.Builder columns = new TilePlan.Builder(window);
    for (int i = 0; i < forms.size(); i++) {
      scorers.add(compile(forms.get(i), features.get(i), columns));
    }
    this.forms = forms;
    this.plan = columns.build();
  }

  /** One form's {@link LogOdds} for each site. */
  public static short[] score(Form form, List<Feature> features, Inputs inputs) {
    return new Panel(inputs.windows().length(), List.of(form), List.of(features)).score(inputs);
  }

  /** The sites' {@link LogOdds}, form by form. */
  public short[] score(Inputs inputs) {
    short[] logOdds = new short[Math.multiplyExact(forms.size(), inputs.size())];
    double[] sums = new double[Tile.LANES];
    plan.forEach(
        inputs,
        tile -> {
          for (int i = 0; i < forms.size(); i++) {
            Arrays.fill(sums, forms.get(i).getBias());
            scorers.get(i).add(tile, sums);
            round(sums, tile.sites(), forms.get(i), logOdds, i * inputs.size() + tile.first());
          }
        });
    return logOdds;
  }

  private static void round(double[] sums, int sites, Form form, short[] logOdds, int to) {
    boolean probability = form.getGivesProbability();
    for (int site = 0; site < sites; site++) {
      logOdds[to + site] = probability ? LogOdds.ofProbability(sums[site]) : LogOdds.of(sums[site]);
    }
  }

  private static Scorer compile(Form form, List<Feature> features, TilePlan.Builder columns) {
    return switch (form.getShapeCase()) {
      case LINEAR -> new LinearScorer(form.getLinear(), features, columns);
      case FOREST -> new ForestScorer(form.getForest(), features, columns);
      case NETWORK -> new NetworkScorer(form.getNetwork(), features, columns);
      case SUPPORT_VECTORS -> new SupportVectorScorer(form.getSupportVectors(), features, columns);
      case NEIGHBOURS -> new NeighbourScorer(form.getNeighbours(), features, columns);
      case KMER_SUMS -> new KmerScorer(form.getKmerSums(), columns.window());
      case SHAPE_NOT_SET -> throw new IllegalArgumentException("a base model has no form");
    };
  }
}
