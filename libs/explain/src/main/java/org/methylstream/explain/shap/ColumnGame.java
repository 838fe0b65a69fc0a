package org.methylstream.explain.shap;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.methylstream.encoding.Column;
import org.methylstream.encoding.Feature;
import org.methylstream.encoding.Track;
import org.methylstream.encoding.tile.FeatureMatrix;
import org.methylstream.encoding.tile.Inputs;
import org.methylstream.model.format.Form;
import org.methylstream.model.kernel.Panel;

/**
 * For a form that reads features: those of one column play together, since they cannot vary apart.
 * The four one-hot features of a position are one player, and so are a word vector's dimensions.
 */
final class ColumnGame implements Game {
  private static final String SOURCE = "mixtures";

  private final List<Feature> features;
  private final List<Feature> firsts = new ArrayList<>();
  private final List<Player> players = new ArrayList<>();
  private final Panel panel;

  ColumnGame(Form form, List<Feature> features, List<Player> ofFeatures, int window) {
    this.features = features;
    Map<Column, Integer> indices = new HashMap<>();
    List<Feature> mixed = new ArrayList<>();
    for (Feature feature : features) {
      int index = indices.computeIfAbsent(feature.column(), _ -> firsts.size());
      if (index == firsts.size()) {
        firsts.add(feature);
        players.add(ofFeatures.get(mixed.size()));
      } else if (feature.column() instanceof Column.Sum sum
          && sum.equals(Column.Sum.token(Track.kmers(sum.track().k()), sum.from()))) {
        players.set(index, Player.ofBases(sum.from(), sum.track().k(), window));
      }
      mixed.add(new Feature(feature.name(), new Column.Ready(SOURCE, index), feature.values()));
    }
    this.panel = new Panel(0, List.of(form), List.of(mixed));
  }

  @Override
  public List<Player> players() {
    return players;
  }

  @Override
  public byte[][] rows(Inputs sites) {
    return Game.transpose(new FeatureMatrix(features, sites).columns(), sites.size());
  }

  @Override
  public double value(int player, byte level) {
    int index = Byte.toUnsignedInt(level);
    return players.get(player).bases() > 0 ? index : firsts.get(player).values()[index];
  }

  @Override
  public short[] logOdds(List<byte[]> rows) {
    byte[] levels = new byte[players.size() * rows.size()];
    byte[][] columns = Game.transpose(rows.toArray(byte[][]::new), players.size());
    for (int player = 0; player < columns.length; player++) {
      System.arraycopy(columns[player], 0, levels, player * rows.size(), rows.size());
    }
    return panel.score(Inputs.ofColumns(SOURCE, levels, rows.size()));
  }
}
