package org.methylstream.learning;

import com.google.common.primitives.Shorts;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.methylstream.encoding.Windows;
import org.methylstream.learning.data.LabelledWindows;
import org.methylstream.learning.data.Overlap;
import org.methylstream.learning.data.SeenWindows;
import org.methylstream.learning.metrics.Estimate;
import org.methylstream.learning.metrics.Scored;
import org.methylstream.model.Model;
import org.methylstream.sequence.Bases;

/**
 * A model's scores of labelled windows, and the subsets on which they are worth measuring apart.
 */
public record Evaluation(Model model, LabelledWindows data, Scored scored) {
  public static final String ALL = "all";
  private static final String SEEN = "seen in training";
  private static final String UNSEEN = "not seen in training";
  static final String UNFILTERED = "passing the adapter filter";

  private static final int BLOCK = 4096;

  public static Evaluation of(Model model, LabelledWindows data, Workers workers) {
    return new Evaluation(
        model, data, new Scored(logOdds(model, data.windows(), workers), data.labels()));
  }

  static short[] logOdds(Model model, Windows windows, Workers workers) {
    List<short[]> blocks =
        workers.map(
            Math.ceilDiv(windows.size(), BLOCK),
            block -> {
              List<byte[]> own =
                  IntStream.range(block * BLOCK, Math.min(windows.size(), (block + 1) * BLOCK))
                      .mapToObj(windows::get)
                      .toList();
              return model.stackLogOdds(model.baseLogOdds(Windows.of(windows.length(), own)));
            });
    return Shorts.concat(blocks.toArray(short[][]::new));
  }

  /** All the windows first. Subsets that are empty are left out. */
  public Map<String, Estimate> subsets(@Nullable Overlap training, Workers workers) {
    Windows windows = data.windows();
    Map<String, int[]> subsets = new LinkedHashMap<>();
    subsets.put(ALL, data.where(_ -> true));
    Predicate<byte[]> seen = SeenWindows.read(model);
    int[] unseen = data.where(i -> !seen.test(windows.get(i)));
    if (unseen.length < data.size()) {
      subsets.put(UNSEEN, unseen);
      subsets.put(SEEN, data.where(i -> seen.test(windows.get(i))));
    }
    if (training != null) {
      subsets.put(
          "sharing no 20-mer with training", data.where(i -> !training.touches(windows.get(i))));
    }
    if (model.card().adapterFilter()) {
      subsets.put(UNFILTERED, data.where(i -> !data.hasAdapter(i)));
    }
    if (model.card().bases().length() > 1) {
      for (byte base : Bases.codes(model.card().bases())) {
        subsets.put("centre " + Bases.letter(base), data.where(i -> windows.centre(i) == base));
      }
    }
    subsets.values().removeIf(sites -> sites.length == 0);
    Iterator<Estimate> estimates =
        workers
            .map(List.copyOf(subsets.values()), sites -> Estimate.of(scored.select(sites)))
            .iterator();
    Map<String, Estimate> named = new LinkedHashMap<>();
    subsets.keySet().forEach(name -> named.put(name, estimates.next()));
    return named;
  }
}
