package org.methylstream.model;

import static org.methylstream.model.kernel.Shapes.require;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.stream.IntStream;
import org.methylstream.encoding.Column;
import org.methylstream.encoding.Feature;
import org.methylstream.encoding.tile.Inputs;
import org.methylstream.model.format.Grid;
import org.methylstream.model.format.Scale;
import org.methylstream.model.kernel.LogOdds;

/**
 * The base models' scores as the features of the meta-model, each rounded to a byte on its grid.
 */
public final class MetaFeatures {
  private static final String SOURCE = "scores";

  /** Odds beyond 3,000 to 1 either way count as that. */
  private static final int REACH = 8 * LogOdds.UNIT;

  private final List<Grid> grids;
  private final List<Feature> features = new ArrayList<>();

  public MetaFeatures(List<String> names, List<Grid> grids, Scale scale) {
    require(grids.size() == names.size(), "the grids");
    this.grids = grids;
    for (int i = 0; i < grids.size(); i++) {
      Grid grid = grids.get(i);
      require(
          grid.getStep() > 0 && grid.getLevels() > 0 && grid.getLevels() <= Column.MAX_LEVELS,
          "the grids");
      double[] values = new double[grid.getLevels()];
      Arrays.setAll(
          values,
          level -> value((grid.getFirst() + level + 0.5) * grid.getStep() / LogOdds.UNIT, scale));
      features.add(new Feature(names.get(i), new Column.Ready(SOURCE, i), values));
    }
  }

  /** The finest grid that spans these log-odds. Even odds always fall between two levels. */
  public static Grid grid(short[] logOdds) {
    IntSummaryStatistics range =
        IntStream.range(0, logOdds.length)
            .map(i -> Math.clamp(logOdds[i], -REACH, REACH))
            .summaryStatistics();
    int step = Math.max(1, Math.ceilDiv(range.getMax() - range.getMin(), Column.MAX_LEVELS - 2));
    int first = Math.floorDiv(range.getMin(), step);
    return Grid.newBuilder()
        .setFirst(first)
        .setStep(step)
        .setLevels(Math.floorDiv(range.getMax(), step) - first + 1)
        .build();
  }

  private static double value(double logOdds, Scale scale) {
    return switch (scale) {
      case SCALE_LOG_ODDS -> logOdds;
      case SCALE_PROBABILITY -> LogOdds.logistic(logOdds);
      case SCALE_VOTE -> logOdds > 0 ? 1 : 0;
      case UNRECOGNIZED -> throw new IllegalArgumentException("the meta-model's scale is unknown");
    };
  }

  public List<Feature> features() {
    return features;
  }

  /**
   * Rounds the scores to their grids.
   *
   * @param logOdds those of some sites, one base model after another
   */
  public Inputs inputs(short[] logOdds) {
    int sites = logOdds.length / grids.size();
    byte[] levels = new byte[logOdds.length];
    for (int model = 0; model < grids.size(); model++) {
      int step = grids.get(model).getStep();
      int first = grids.get(model).getFirst();
      int last = grids.get(model).getLevels() - 1;
      for (int i = model * sites; i < (model + 1) * sites; i++) {
        levels[i] = (byte) Math.min(last, Math.max(0, Math.floorDiv(logOdds[i], step) - first));
      }
    }
    return Inputs.ofColumns(SOURCE, levels, sites);
  }
}
