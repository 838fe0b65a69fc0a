package org.methylstream.messages;

import java.util.List;
import org.methylstream.messages.wire.ModelRef;
import org.methylstream.messages.wire.Reply;
import org.methylstream.messages.wire.Work;
import org.methylstream.sequence.ChunkShape;
import org.methylstream.sequence.ScanOptions;

/**
 * How large chunks may be, so that every message stays under Kafka's default limit of 1 MiB even if
 * every site gets a row. The budgets leave room for a chunk's ids, which the chunker bounds, and a
 * producer's key and headers.
 */
public final class ChunkSizes {
  /** Beyond this, larger chunks are no faster and hold more memory. */
  public static final int MOST_BASES = 32 * 1024;

  private static final int WORK_BUDGET = 768 * 1024;
  private static final int JSON_BUDGET = 896 * 1024;

  /** Replies wait in the gateway's heap, and when rows are many they are kept much smaller. */
  private static final int DENSE_REPLY_BUDGET = 192 * 1024;

  private static final int REPLY_BYTES_A_ROW = 12;

  /** The keys, numbers and punctuation of a row. */
  private static final int JSON_BYTES_A_ROW = 160;

  /** A model's bytes a site stand for its cost too: this much takes milliseconds to score. */
  private static final int QUICK_BUDGET = 64 * 1024;

  private ChunkSizes() {}

  /** For chunks that go once to each of the models and are answered with a {@link Reply}. */
  public static ChunkShape forReplies(List<ModelRef> models, ScanOptions options) {
    int flank = models.stream().mapToInt(ModelRef::getFlank).max().orElseThrow();
    int bases = models.stream().mapToInt(ChunkSizes::mostBases).min().orElseThrow();
    if (options.all() || options.window()) {
      bases = Math.min(bases, DENSE_REPLY_BUDGET / (REPLY_BYTES_A_ROW + window(flank, options)));
    }
    return shape(flank, bases / models.size());
  }

  /**
   * For chunks that are answered with a part in JSON.
   *
   * @param textBytes the most that a row's id and modification take there
   */
  public static ChunkShape forParts(ModelRef model, ScanOptions options, int textBytes) {
    int row =
        JSON_BYTES_A_ROW
            + textBytes
            + JsonText.length(model.getName())
            + window(model.getFlank(), options);
    return shape(model.getFlank(), Math.min(mostBases(model), JSON_BUDGET / row));
  }

  /** The cost of so many bases, where 1 is the most that {@link Lane#QUICK} takes at once. */
  public static double shareOfQuick(ModelRef model, long bases) {
    return (double) bases * model.getBytesPerSite() / QUICK_BUDGET;
  }

  /** A larger chunk could exhaust a stage's heap, each time that it was delivered. */
  public static void requireFit(Work work, ModelRef model) {
    int most = shape(model.getFlank(), mostBases(model)).bases();
    Wire.require(
        work.getBases().size() <= most && work.getSpansCount() <= most,
        "it is too large for its model");
  }

  private static int mostBases(ModelRef model) {
    return Math.min(MOST_BASES, WORK_BUDGET / (model.getBytesPerSite() + 1));
  }

  private static int window(int flank, ScanOptions options) {
    return options.window() ? 2 * flank + 1 : 0;
  }

  private static ChunkShape shape(int flank, int bases) {
    return new ChunkShape(flank, Math.max(bases, 4 * flank + 2));
  }
}
