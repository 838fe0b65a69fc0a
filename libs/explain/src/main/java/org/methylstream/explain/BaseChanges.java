package org.methylstream.explain;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.methylstream.encoding.Windows;
import org.methylstream.model.Model;
import org.methylstream.model.Score;
import org.methylstream.sequence.Bases;

/** Scores every single-base change of a window. */
final class BaseChanges {
  private BaseChanges() {}

  static List<Explanation.Change> of(Model model, byte[] window) {
    int centre = model.flank();
    List<byte[]> windows = new ArrayList<>(List.of(window));
    for (int position = 0; position < window.length; position++) {
      for (byte base : Bases.codes(position == centre ? model.card().bases() : "ACGU")) {
        if (base != window[position]) {
          windows.add(window.clone());
          windows.getLast()[position] = base;
        }
      }
    }
    short[] logOdds = model.stackLogOdds(model.baseLogOdds(Windows.of(window.length, windows)));
    List<Explanation.Change> changes = new ArrayList<>();
    for (int i = 1; i < logOdds.length; i++) {
      int position = Arrays.mismatch(window, windows.get(i));
      int score = Score.of(logOdds[i]);
      changes.add(
          new Explanation.Change(
              position - centre,
              Bases.letters(window, position, position + 1),
              Bases.letters(windows.get(i), position, position + 1),
              Score.share(score),
              Score.share(score - Score.of(logOdds[0]))));
    }
    return changes;
  }
}
