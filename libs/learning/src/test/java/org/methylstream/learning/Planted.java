package org.methylstream.learning;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import org.methylstream.learning.data.LabelledFile;
import org.methylstream.learning.data.TrainingSet;
import org.methylstream.sequence.table.LabelledSequence;

/** Made-up windows in which a positive usually has GG after its centre, and more G throughout. */
public final class Planted {
  public static final int WINDOW = 21;

  private Planted() {}

  public static List<LabelledSequence> rows(int count, long seed) {
    Random random = new Random(seed);
    List<LabelledSequence> rows = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      boolean positive = i % 2 == 0;
      byte[] bases = new byte[WINDOW];
      for (int position = 0; position < WINDOW; position++) {
        boolean planted =
            (position == 11 || position == 12) ? random.nextInt(10) < 8 : random.nextInt(10) < 1;
        bases[position] = (byte) (positive && planted ? 2 : random.nextInt(4));
      }
      bases[WINDOW / 2] = (byte) random.nextInt(2);
      rows.add(new LabelledSequence(i + 2L, bases, positive));
    }
    return rows;
  }

  public static LabelledFile file(List<LabelledSequence> rows) {
    return new LabelledFile(Path.of("folder", "made-up.csv"), "line", rows);
  }

  public static TrainingSet set(int count, long seed) {
    return TrainingSet.of(List.of(file(rows(count, seed))), null, null, 1);
  }

  public static Workshop workshop(Path folder, int threads, Consumer<String> log) {
    return new Workshop(1, new WorkFolder(folder), new Workers(threads), log);
  }
}
