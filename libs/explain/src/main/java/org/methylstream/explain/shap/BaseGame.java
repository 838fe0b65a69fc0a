package org.methylstream.explain.shap;

import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.methylstream.encoding.Windows;
import org.methylstream.encoding.tile.Inputs;
import org.methylstream.model.format.Form;
import org.methylstream.model.kernel.Panel;

/** For a form that reads the window's bases: each position is a player. */
final class BaseGame implements Game {
  private final int window;
  private final Panel panel;
  private final List<Player> players;

  BaseGame(Form form, int window) {
    this.window = window;
    this.panel = new Panel(window, List.of(form), List.of(List.of()));
    this.players = IntStream.range(0, window).mapToObj(i -> Player.ofBases(i, 1, window)).toList();
  }

  @Override
  public List<Player> players() {
    return players;
  }

  @Override
  public byte[][] rows(Inputs sites) {
    return IntStream.range(0, sites.size()).mapToObj(sites.windows()::get).toArray(byte[][]::new);
  }

  @Override
  public double value(int player, byte level) {
    return level;
  }

  @Override
  public short[] logOdds(List<byte[]> rows) {
    return panel.score(new Inputs(Windows.of(window, rows), Map.of()));
  }
}
