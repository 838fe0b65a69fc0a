package org.methylstream.learning.data;

import com.google.common.primitives.Bytes;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.methylstream.model.Card;
import org.methylstream.sequence.Bases;
import org.methylstream.sequence.InputException;
import org.methylstream.sequence.table.LabelledSequence;

/** The rows that a model of some window and centre bases can score, and what became of the rest. */
public record UsableRows(int window, List<LabelledSequence> rows, int skipped, List<String> notes) {
  public static UsableRows of(List<LabelledFile> files, Card card) {
    return of(files, card.window(), card.bases());
  }

  public static UsableRows of(List<LabelledFile> files, int window, String bases) {
    List<LabelledSequence> all = files.stream().flatMap(file -> file.cropped(window)).toList();
    List<LabelledSequence> known =
        all.stream().filter(row -> !Bytes.contains(row.bases(), Bases.OTHER)).toList();
    List<LabelledSequence> sites =
        known.stream()
            .filter(row -> bases.indexOf(Bases.letter(row.bases()[window / 2])) >= 0)
            .toList();
    long longer =
        files.stream()
            .flatMap(file -> file.rows().stream())
            .filter(row -> row.bases().length > window)
            .count();
    List<String> notes = new ArrayList<>();
    note(notes, longer, "cropped to the central " + window + " bases");
    note(notes, all.size() - known.size(), "left out for a letter other than A, C, G, T or U");
    note(
        notes,
        known.size() - sites.size(),
        "left out for a centre base other than " + String.join(" or ", bases.split("", 0)));
    if (sites.isEmpty()) {
      throw new InputException(
          files.getFirst().path() + " has no usable window: " + String.join("; ", notes));
    }
    return new UsableRows(window, sites, all.size() - sites.size(), notes);
  }

  static void note(List<String> notes, long rows, String what) {
    if (rows > 0) {
      notes.add(String.format(Locale.ROOT, "%,d %s %s", rows, rows == 1 ? "row" : "rows", what));
    }
  }

  public LabelledWindows windows() {
    return LabelledWindows.of(window, rows);
  }
}
