package org.methylstream.learning.data;

import com.google.common.hash.Hasher;
import com.google.common.hash.Hashing;
import com.google.common.primitives.Booleans;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.methylstream.encoding.Windows;
import org.methylstream.model.Adapter;
import org.methylstream.sequence.table.LabelledSequence;

/** Windows, each a site or not. */
public record LabelledWindows(Windows windows, boolean[] labels) {
  static LabelledWindows of(int window, List<LabelledSequence> rows) {
    return new LabelledWindows(
        Windows.of(window, rows.stream().map(LabelledSequence::bases).toList()),
        Booleans.toArray(rows.stream().map(LabelledSequence::positive).toList()));
  }

  public int size() {
    return labels.length;
  }

  public int positives() {
    return Booleans.countTrue(labels);
  }

  public int[] where(IntPredicate holds) {
    return IntStream.range(0, size()).filter(holds).toArray();
  }

  public LabelledWindows select(int[] indices) {
    boolean[] kept = new boolean[indices.length];
    for (int i = 0; i < kept.length; i++) {
      kept[i] = labels[indices[i]];
    }
    return new LabelledWindows(windows.select(indices), kept);
  }

  /** Whether both hold the same sites in one order. Their windows may differ in length. */
  public boolean hasSameSites(LabelledWindows other) {
    int flank = Math.min(windows.length(), other.windows.length()) / 2;
    return Arrays.equals(labels, other.labels)
        && IntStream.range(0, size())
            .allMatch(i -> Arrays.equals(middle(i, flank), other.middle(i, flank)));
  }

  private byte[] middle(int index, int flank) {
    int centre = windows.starts()[index] + windows.length() / 2;
    return Arrays.copyOfRange(windows.bases(), centre - flank, centre + flank + 1);
  }

  /** Whether the adapter follows the window's site. A short window cannot tell. */
  public boolean hasAdapter(int index) {
    int flank = windows.length() / 2;
    return flank >= Adapter.LENGTH
        && Adapter.follows(windows.bases(), windows.starts()[index] + flank);
  }

  /** The SHA-256 of the windows and labels, in order. */
  public String hash() {
    Hasher hasher = Hashing.sha256().newHasher();
    for (int i = 0; i < size(); i++) {
      hasher.putBytes(windows.get(i)).putBoolean(labels[i]);
    }
    return hasher.hash().toString();
  }
}
