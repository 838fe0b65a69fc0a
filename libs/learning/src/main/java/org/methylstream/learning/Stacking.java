package org.methylstream.learning;

import com.google.common.base.Suppliers;
import com.google.common.primitives.Shorts;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.methylstream.encoding.tile.Inputs;
import org.methylstream.learning.learner.Examples;
import org.methylstream.learning.metrics.Scored;
import org.methylstream.learning.recipe.Meta;
import org.methylstream.model.MetaFeatures;
import org.methylstream.model.format.Form;
import org.methylstream.model.format.Grid;
import org.methylstream.model.format.MetaModel;
import org.methylstream.model.kernel.Panel;

/** Fits meta-models on some base models' out-of-fold scores. */
public final class Stacking {
  private final Meta meta;
  private final List<short[]> outOfFold;
  private final boolean[] labels;
  private final long seed;
  private final List<Grid> grids;
  private final MetaFeatures features;
  private final Supplier<Form> onAllSites;

  public Stacking(
      Meta meta, List<String> names, List<short[]> outOfFold, boolean[] labels, long seed) {
    this.meta = meta;
    this.outOfFold = outOfFold;
    this.labels = labels;
    this.seed = seed;
    this.grids = outOfFold.stream().map(MetaFeatures::grid).toList();
    this.features = new MetaFeatures(names, grids, meta.scale());
    this.onAllSites = Suppliers.memoize(() -> fit(IntStream.range(0, labels.length).toArray()));
  }

  MetaModel metaModel() {
    return MetaModel.newBuilder()
        .setName(meta.name())
        .addAllGrids(grids)
        .setScale(meta.scale())
        .setForm(onAllSites.get())
        .build();
  }

  /**
   * The stack's scores of the training windows, each from a meta-model fitted on the other folds.
   */
  public Scored crossValidate(int count, Workers workers) {
    Folds folds = new Folds(labels.length, count);
    List<short[]> parts =
        workers.map(
            count,
            fold ->
                Panel.score(fit(folds.kept(fold)), features.features(), inputs(folds.held(fold))));
    return new Scored(Shorts.concat(parts.toArray(short[][]::new)), labels);
  }

  /** The stack's log-odds of other windows, given each base model's. */
  public short[] score(List<short[]> baseLogOdds) {
    return Panel.score(
        onAllSites.get(),
        features.features(),
        features.inputs(Shorts.concat(baseLogOdds.toArray(short[][]::new))));
  }

  /** It takes as many sites of each class, in turn, so that even odds weigh both alike. */
  private Form fit(int[] sites) {
    int[] positives = Arrays.stream(sites).filter(site -> labels[site]).toArray();
    int[] negatives = Arrays.stream(sites).filter(site -> !labels[site]).toArray();
    int[] balanced = new int[2 * Math.min(positives.length, negatives.length)];
    boolean[] classes = new boolean[balanced.length];
    for (int i = 0; i < balanced.length; i++) {
      classes[i] = i % 2 == 0;
      balanced[i] = (classes[i] ? positives : negatives)[i / 2];
    }
    return meta.learner().fit(new Examples(features.features(), inputs(balanced), classes), seed);
  }

  private Inputs inputs(int[] sites) {
    short[] logOdds = new short[outOfFold.size() * sites.length];
    int next = 0;
    for (short[] ofMember : outOfFold) {
      for (int site : sites) {
        logOdds[next++] = ofMember[site];
      }
    }
    return features.inputs(logOdds);
  }
}
