package org.methylstream.genes.check;

import static java.util.Comparator.comparingDouble;

import com.google.common.collect.Lists;
import com.google.common.primitives.Ints;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;

/**
 * Whether the candidates lie near the known genes in a network. The known genes, where the walks
 * start, are left out of the ranking by PageRank.
 *
 * @param places the candidates' places in that ranking
 * @param againstAny the paper's test, against random genes
 * @param againstHubs against random genes as well connected, since walks favour hubs
 */
public record Proximity(
    Gsea ranking, int[] places, Gsea.Result againstAny, Gsea.Result againstHubs) {
  private static final int STRATA = 20;

  /** Empty unless the network has both candidates and other ranked genes. */
  static Optional<Proximity> of(
      Graph graph,
      double[] pageRanks,
      IntPredicate ranked,
      IntPredicate candidate,
      RandomGenerator random) {
    int[] nodes =
        Order.descending(IntStream.range(0, graph.size()).filter(ranked), node -> pageRanks[node]);
    int[] all = IntStream.range(0, nodes.length).toArray();
    int[] places = Arrays.stream(all).filter(place -> candidate.test(nodes[place])).toArray();
    if (places.length == 0 || places.length == nodes.length) {
      return Optional.empty();
    }
    // Equally strong nodes are shuffled, or their strata would follow the ranking under test.
    List<Integer> byStrength = new ArrayList<>(Ints.asList(all));
    Collections.shuffle(byStrength, random);
    byStrength.sort(comparingDouble(place -> graph.strength(nodes[place])));
    List<int[]> strata =
        Lists.transform(
            Lists.partition(byStrength, Math.ceilDiv(nodes.length, STRATA)), Ints::toArray);
    Gsea gsea = new Gsea(Arrays.stream(nodes).mapToDouble(node -> pageRanks[node]).toArray());
    return Optional.of(
        new Proximity(
            gsea,
            places,
            gsea.test(places, List.of(all), random),
            gsea.test(places, strata, random)));
  }
}
