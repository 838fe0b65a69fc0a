package org.methylstream.reports.model;

import static java.util.Comparator.comparingDouble;

import com.google.common.primitives.Shorts;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.methylstream.encoding.Windows;
import org.methylstream.learning.Workers;
import org.methylstream.learning.data.LabelledWindows;
import org.methylstream.learning.metrics.Metric;
import org.methylstream.learning.metrics.Scored;
import org.methylstream.model.Model;

/**
 * Labelled windows with a stack's scores of them, and each of its base models'.
 *
 * @param set what captions call the windows
 */
record Scoring(String set, LabelledWindows data, Scored stack, List<Scored> members) {
  private static final int BLOCK = 1024;

  static Scoring of(String set, Model model, LabelledWindows data, Workers workers) {
    List<short[]> blocks =
        workers.map(
            Math.ceilDiv(data.size(), BLOCK),
            block -> {
              List<byte[]> own =
                  IntStream.range(block * BLOCK, Math.min(data.size(), (block + 1) * BLOCK))
                      .mapToObj(data.windows()::get)
                      .toList();
              return model.baseLogOdds(Windows.of(data.windows().length(), own));
            });
    int count = model.card().baseModels().size();
    List<short[]> members = new ArrayList<>();
    for (int member = 0; member < count; member++) {
      List<short[]> parts = new ArrayList<>();
      for (short[] block : blocks) {
        int sites = block.length / count;
        parts.add(Arrays.copyOfRange(block, member * sites, (member + 1) * sites));
      }
      members.add(Shorts.concat(parts.toArray(short[][]::new)));
    }
    short[] stack = Shorts.concat(blocks.stream().map(model::stackLogOdds).toArray(short[][]::new));
    return of(set, data, new Scored(stack, data.labels()), members);
  }

  static Scoring of(String set, LabelledWindows data, Scored stack, List<short[]> members) {
    return new Scoring(
        set, data, stack, members.stream().map(own -> new Scored(own, data.labels())).toList());
  }

  /** The base models, the highest AUC first. */
  List<Integer> ranked() {
    double[] aucs = members.stream().mapToDouble(member -> member.get(Metric.AUC)).toArray();
    return IntStream.range(0, aucs.length).boxed().sorted(comparingDouble(i -> -aucs[i])).toList();
  }

  boolean hasBothClasses() {
    return data.positives() > 0 && data.positives() < data.size();
  }

  /** A seeded sample of at most {@code most} windows, a positive and a negative in turn. */
  int[] sample(int most, long seed) {
    List<List<Integer>> classes = List.of(new ArrayList<>(), new ArrayList<>());
    IntStream.range(0, data.size()).forEach(i -> classes.get(data.labels()[i] ? 0 : 1).add(i));
    classes.forEach(own -> Collections.shuffle(own, new Random(seed)));
    return IntStream.range(0, most)
        .filter(i -> i / 2 < classes.get(i % 2).size())
        .map(i -> classes.get(i % 2).get(i / 2))
        .toArray();
  }

  static String label(boolean positive) {
    return positive ? "positive" : "negative";
  }
}
