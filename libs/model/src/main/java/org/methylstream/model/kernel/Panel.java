package org.methylstream.model.kernel;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.methylstream.encoding.Feature;
import org.methylstream.encoding.tile.Inputs;
import org.methylstream.encoding.tile.Tile;
import org.methylstream.encoding.tile.TilePlan;
import org.methylstream.model.format.Form;

/** Forms that score the same sites, sharing every column that they have in common. */
public final class Panel {
  private final List<Form> forms;
  private final List<Job> jobs = new ArrayList<>();
  private final TilePlan plan;

  /** A scorer, and the indices of its forms. */
  private record Job(Scorer scorer, int... forms) {}

  /**
   * Compiles the forms.
   *
   * @param features those of each form
   * @throws IllegalArgumentException if a form does not fit its features
   */
  public Panel(int window, List<Form> forms, List<List<Feature>> features) {
    TilePlan.Builder columns = new TilePlan.Builder(window);
    Map<List<Feature>, Integer> neighbours = new HashMap<>();
    for (int i = 0; i < forms.size(); i++) {
      if (forms.get(i).hasNeighbours()) {
        neighbours.put(features.get(i), i);
      }
    }
    BitSet paired = new BitSet();
    for (int i = 0; i < forms.size(); i++) {
      Integer other = forms.get(i).hasSupportVectors() ? neighbours.remove(features.get(i)) : null;
      if (other != null) {
        Scorer both = DistanceScorer.of(forms.get(i), forms.get(other), features.get(i), columns);
        jobs.add(new Job(both, i, other));
        paired.set(i);
        paired.set(other);
      }
    }
    for (int i = paired.nextClearBit(0); i < forms.size(); i = paired.nextClearBit(i + 1)) {
      jobs.add(new Job(compile(forms.get(i), features.get(i), columns), i));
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
    double[] sums = new double[2 * Tile.LANES];
    plan.forEach(
        inputs,
        tile -> {
          for (Job job : jobs) {
            for (int i = 0; i < job.forms.length; i++) {
              int from = i * Tile.LANES;
              Arrays.fill(sums, from, from + tile.sites(), forms.get(job.forms[i]).getBias());
            }
            job.scorer.add(tile, sums);
            for (int i = 0; i < job.forms.length; i++) {
              int to = job.forms[i] * inputs.size() + tile.first();
              round(sums, i * Tile.LANES, tile.sites(), forms.get(job.forms[i]), logOdds, to);
            }
          }
        });
    return logOdds;
  }

  private static void round(
      double[] sums, int from, int sites, Form form, short[] logOdds, int to) {
    boolean probability = form.getGivesProbability();
    for (int site = 0; site < sites; site++) {
      double sum = sums[from + site];
      logOdds[to + site] = probability ? LogOdds.ofProbability(sum) : LogOdds.of(sum);
    }
  }

  private static Scorer compile(Form form, List<Feature> features, TilePlan.Builder columns) {
    return switch (form.getShapeCase()) {
      case LINEAR -> new LinearScorer(form.getLinear(), features, columns);
      case FOREST -> new ForestScorer(form.getForest(), features, columns);
      case NETWORK -> new NetworkScorer(form.getNetwork(), features, columns);
      case SUPPORT_VECTORS -> DistanceScorer.of(form.getSupportVectors(), features, columns);
      case NEIGHBOURS -> DistanceScorer.of(form.getNeighbours(), features, columns);
      case KMER_SUMS -> new KmerScorer(form.getKmerSums(), columns.window());
      case SHAPE_NOT_SET -> throw new IllegalArgumentException("a base model has no form");
    };
  }
}
