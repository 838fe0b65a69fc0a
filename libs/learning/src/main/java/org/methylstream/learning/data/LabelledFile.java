package org.methylstream.learning.data;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.methylstream.sequence.InputException;
import org.methylstream.sequence.read.SequenceFiles;
import org.methylstream.sequence.read.SequenceRecord;
import org.methylstream.sequence.table.LabelledSequence;
import org.methylstream.sequence.table.LabelledTable;

/**
 * The rows of one file, before they are fitted to a window.
 *
 * @param unit what a row's number counts: lines or records
 */
public record LabelledFile(Path path, String unit, List<LabelledSequence> rows) {
  public static LabelledFile table(Path path) {
    return new LabelledFile(path, "line", LabelledTable.read(path));
  }

  public static LabelledFile positives(Path path) {
    return sequences(path, true);
  }

  public static LabelledFile negatives(Path path) {
    return sequences(path, false);
  }

  private static LabelledFile sequences(Path path, boolean label) {
    List<LabelledSequence> rows = new ArrayList<>();
    for (SequenceRecord record : SequenceFiles.readAll(path)) {
      rows.add(new LabelledSequence(rows.size() + 1L, record.bases(), label));
    }
    return new LabelledFile(path, "record", rows);
  }

  /** The file's name without its folders, which a shared model should not give away. */
  String name() {
    return String.valueOf(path.getFileName());
  }

  /** Each row's central {@code window} bases. */
  Stream<LabelledSequence> cropped(int window) {
    return rows.stream()
        .map(
            row -> {
              int length = row.bases().length;
              if (length < window || length % 2 == 0) {
                throw new InputException(
                    "%s, %s %d: the sequence has %d bases; it needs %d, or a larger odd number, with the site in the centre"
                        .formatted(path, unit, row.line(), length, window));
              }
              int from = (length - window) / 2;
              return new LabelledSequence(
                  row.line(), Arrays.copyOfRange(row.bases(), from, from + window), row.positive());
            });
  }
}
