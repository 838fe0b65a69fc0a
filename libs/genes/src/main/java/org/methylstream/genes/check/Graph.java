package org.methylstream.genes.check;

import static java.util.Objects.requireNonNullElse;

import com.google.common.collect.Comparators;
import com.google.common.primitives.Floats;
import it.unimi.dsi.fastutil.longs.Long2DoubleMap;
import it.unimi.dsi.fastutil.longs.Long2DoubleOpenHashMap;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.methylstream.genes.matrix.Grouping;
import org.methylstream.genes.read.Aliases;
import org.methylstream.genes.read.NetworkFile;
import org.methylstream.sequence.InputException;

/** An undirected network with weights, and no loops, repeated edges or lone nodes. */
public final class Graph {
  /** STRING's "medium confidence", which the paper uses. */
  private static final double STRING_CUT_OFF = 400;

  private static final double STRING_TOP = 1000;

  private final List<String> nodes;
  private final Map<String, Integer> nodeOfKey = new HashMap<>();
  private final int[] starts;
  private final int[] neighbours;
  private final float[] weights;
  private final double[] strengths;

  /** {@code edges} has each edge once, as its two nodes in the halves of a long. */
  private Graph(List<String> names, Long2DoubleMap edges) {
    long[] pairs = edges.keySet().toLongArray();
    Arrays.sort(pairs);
    IntUnaryOperator end = half -> (int) (pairs[half / 2] >> (half % 2 * Integer.SIZE));
    Grouping byName = Grouping.of(2 * pairs.length, names.size(), end);
    int[] linked =
        IntStream.range(0, names.size()).filter(i -> byName.to(i) > byName.from(i)).toArray();
    nodes = Arrays.stream(linked).mapToObj(names::get).toList();
    nodes.forEach(node -> nodeOfKey.put(Aliases.key(node), nodeOfKey.size()));
    starts = IntStream.concat(IntStream.of(0), Arrays.stream(linked).map(byName::to)).toArray();
    neighbours =
        Arrays.stream(byName.items())
            .map(half -> Arrays.binarySearch(linked, end.applyAsInt(half ^ 1)))
            .toArray();
    weights = new float[neighbours.length];
    strengths = new double[linked.length];
    for (int node = 0; node < linked.length; node++) {
      for (int edge = from(node); edge < to(node); edge++) {
        weights[edge] = (float) edges.get(pairs[byName.items()[edge] / 2]);
        strengths[node] += weights[edge];
      }
    }
  }

  /**
   * The edges with at least some score, between approved symbols. STRING's scores and their cut-off
   * may each run to 1 or to 1,000.
   *
   * @param cutOff null for the paper's on STRING's scores, and for none on others
   */
  public static Graph of(
      String name, NetworkFile.Edges listed, Aliases aliases, @Nullable Double cutOff) {
    List<String> resolved = listed.nodes().stream().map(aliases::resolve).toList();
    Map<String, String> byKey = new TreeMap<>();
    resolved.forEach(node -> byKey.merge(Aliases.key(node), node, Comparators::max));
    List<String> keys = List.copyOf(byKey.keySet());
    int[] numbers =
        resolved.stream()
            .mapToInt(node -> Collections.binarySearch(keys, Aliases.key(node)))
            .toArray();
    float least = least(name, listed, cutOff);
    Long2DoubleMap edges = new Long2DoubleOpenHashMap();
    for (int i = 0; i < listed.scores().length; i++) {
      int a = numbers[listed.from()[i]];
      int b = numbers[listed.to()[i]];
      float score = listed.scores()[i];
      if (a != b && score >= least && score > 0) {
        edges.mergeDouble(pair(a, b), score, Math::max);
      }
    }
    if (edges.isEmpty()) {
      throw new InputException(
          name + " has no edge" + (least > 0 ? " with a score of at least " + least : ""));
    }
    return new Graph(List.copyOf(byKey.values()), edges);
  }

  private static float least(String name, NetworkFile.Edges listed, @Nullable Double cutOff) {
    return switch (listed.scale()) {
      case NONE -> {
        if (cutOff != null) {
          throw new InputException(name + " has no column of scores for --network-cutoff to cut");
        }
        yield 0;
      }
      case OTHER -> cutOff == null ? 0 : cutOff.floatValue();
      case STRING -> {
        double given = requireNonNullElse(cutOff, STRING_CUT_OFF);
        double share = given > 1 ? given / STRING_TOP : given;
        boolean shares = listed.scores().length == 0 || Floats.max(listed.scores()) <= 1;
        yield (float) (shares ? share : share * STRING_TOP);
      }
    };
  }

  private static long pair(int a, int b) {
    return ((long) Math.min(a, b) << Integer.SIZE) | Math.max(a, b);
  }

  /** The edges among some of the nodes. */
  Graph among(IntPredicate kept) {
    Long2DoubleMap edges = new Long2DoubleOpenHashMap();
    for (int node : IntStream.range(0, size()).filter(kept).toArray()) {
      for (int edge = from(node); edge < to(node); edge++) {
        if (kept.test(neighbours[edge])) {
          edges.put(pair(node, neighbours[edge]), weights[edge]);
        }
      }
    }
    return new Graph(nodes, edges);
  }

  /** Sorted. */
  public List<String> nodes() {
    return nodes;
  }

  public int size() {
    return nodes.size();
  }

  public int edges() {
    return neighbours.length / 2;
  }

  /** The node with this approved symbol, or -1. */
  public int find(String symbol) {
    return nodeOfKey.getOrDefault(Aliases.key(symbol), -1);
  }

  /** A node's edges run from here up to {@link #to}. */
  public int from(int node) {
    return starts[node];
  }

  public int to(int node) {
    return starts[node + 1];
  }

  public int neighbour(int edge) {
    return neighbours[edge];
  }

  public double weight(int edge) {
    return weights[edge];
  }

  /** The sum of the node's edges' weights. */
  public double strength(int node) {
    return strengths[node];
  }
}
