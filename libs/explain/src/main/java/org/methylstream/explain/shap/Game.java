package org.methylstream.explain.shap;

import java.util.List;
import org.methylstream.encoding.tile.Inputs;

/** A form as a black box, which scores any mixture of two sites. A site is one byte a player. */
interface Game {
  List<Player> players();

  byte[][] rows(Inputs sites);

  double value(int player, byte level);

  short[] logOdds(List<byte[]> rows);

  static byte[][] transpose(byte[][] rows, int width) {
    byte[][] columns = new byte[width][rows.length];
    for (int row = 0; row < rows.length; row++) {
      for (int column = 0; column < width; column++) {
        columns[column][row] = rows[row][column];
      }
    }
    return columns;
  }
}
