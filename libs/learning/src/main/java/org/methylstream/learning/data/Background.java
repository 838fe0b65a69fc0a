package org.methylstream.learning.data;

import com.google.common.hash.Hashing;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.TreeMap;
import org.methylstream.encoding.Windows;
import org.methylstream.model.Adapter;
import org.methylstream.model.SiteFinder;
import org.methylstream.sequence.ChunkShape;
import org.methylstream.sequence.Edges;
import org.methylstream.sequence.InputException;
import org.methylstream.sequence.read.Chunker;
import org.methylstream.sequence.read.Records;
import org.methylstream.sequence.read.SequenceFiles;

/** Distinct, unfiltered windows of real transcripts, against which p-values are measured. */
public record Background(String name, Windows windows) {
  private static final int CHUNK = 1 << 16;

  /** Past {@code most}, it keeps the windows with the lowest hashes, which is a uniform sample. */
  public static Background read(Path file, TrainingSet set, int most) {
    int window = set.data().windows().length();
    boolean filtered = set.showsAdapter();
    SiteFinder finder = new SiteFinder(window, set.bases(), filtered);
    TreeMap<Long, byte[]> kept = new TreeMap<>();
    try (Records records = SequenceFiles.open(file)) {
      Chunker chunks = new Chunker(records, new ChunkShape(window / 2, CHUNK));
      while (chunks.hasNext()) {
        Windows windows = finder.windows(finder.find(chunks.next(), Edges.SKIP));
        for (int start : windows.starts()) {
          long hash =
              Hashing.farmHashFingerprint64().hashBytes(windows.bases(), start, window).asLong();
          if ((kept.size() < most || hash < kept.lastKey())
              && !(filtered && Adapter.follows(windows.bases(), start + window / 2))) {
            kept.put(hash, Arrays.copyOfRange(windows.bases(), start, start + window));
          }
          if (kept.size() > most) {
            kept.pollLastEntry();
          }
        }
      }
    }
    if (kept.isEmpty()) {
      throw new InputException(
          "%s has no window of %d bases around %s; give transcripts as the background"
              .formatted(file, window, set.bases()));
    }
    return new Background(
        String.format(
            Locale.ROOT, "%,d distinct unfiltered windows of %s", kept.size(), file.getFileName()),
        Windows.of(window, List.copyOf(kept.values())));
  }
}
