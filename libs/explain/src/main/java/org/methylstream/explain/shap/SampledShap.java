package org.methylstream.explain.shap;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.methylstream.encoding.tile.Inputs;
import org.methylstream.model.format.Form;
import org.methylstream.model.kernel.LogOdds;

/**
 * Estimates Shapley values by turning each background site into the explained one, a player at a
 * time, in a seeded random order and in its reverse. The steps add up to the whole difference
 * whatever the order, and the two orders together are exact for interactions of two players.
 */
final class SampledShap implements Shap {
  private static final int NETWORK_BACKGROUND = 48;

  /** These forms measure each mixture against thousands of training sites. */
  private static final int DISTANCE_BACKGROUND = 8;

  private final Game game;
  private final boolean probability;
  private final List<byte[]> others;
  private final double[] outputs;

  SampledShap(Game game, Form form, Inputs background) {
    this.game = game;
    this.probability = form.getGivesProbability();
    int most = form.hasNetwork() ? NETWORK_BACKGROUND : DISTANCE_BACKGROUND;
    this.others = Arrays.stream(game.rows(background)).limit(most).toList();
    this.outputs = outputs(others);
  }

  private double[] outputs(List<byte[]> rows) {
    short[] logOdds = game.logOdds(rows);
    return IntStream.range(0, logOdds.length)
        .mapToDouble(i -> (double) logOdds[i] / LogOdds.UNIT)
        .map(value -> probability ? LogOdds.logistic(value) : value)
        .toArray();
  }

  @Override
  public String method() {
    return "estimated from " + 2 * others.size() + " permutations";
  }

  @Override
  public List<Player> players() {
    return game.players();
  }

  @Override
  public double baseline() {
    return Arrays.stream(outputs).sum() / outputs.length;
  }

  @Override
  public List<Attribution> explain(Inputs sites) {
    return Arrays.stream(game.rows(sites)).map(this::explain).toList();
  }

  private Attribution explain(byte[] site) {
    Random random = new Random(0);
    List<List<Integer>> orders = new ArrayList<>();
    List<byte[]> mixtures = new ArrayList<>();
    for (byte[] other : others) {
      List<Integer> differing =
          new ArrayList<>(
              IntStream.range(0, site.length).filter(i -> site[i] != other[i]).boxed().toList());
      Collections.shuffle(differing, random);
      for (List<Integer> order : List.of(differing, differing.reversed())) {
        orders.add(order);
        byte[] mixture = other.clone();
        for (int player : order) {
          mixture[player] = site[player];
          mixtures.add(mixture.clone());
        }
      }
    }
    double[] reached = outputs(mixtures);
    double[] shap = new double[site.length];
    int step = 0;
    for (int i = 0; i < orders.size(); i++) {
      double before = outputs[i / 2];
      for (int player : orders.get(i)) {
        shap[player] += (reached[step] - before) / orders.size();
        before = reached[step++];
      }
    }
    double[] values = new double[site.length];
    Arrays.setAll(values, player -> game.value(player, site[player]));
    return new Attribution(values, shap);
  }
}
