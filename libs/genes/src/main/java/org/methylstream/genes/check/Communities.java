package org.methylstream.genes.check;

import static java.util.Comparator.comparingDouble;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import nl.cwts.networkanalysis.Clustering;
import nl.cwts.networkanalysis.LouvainAlgorithm;
import nl.cwts.networkanalysis.Network;
import nl.cwts.util.LargeDoubleArray;
import nl.cwts.util.LargeIntArray;

/**
 * A network's Louvain communities.
 *
 * @param members each one's nodes, the largest community first
 */
public record Communities(Graph graph, List<int[]> members, double modularity) {
  /** Louvain's result depends on the order of the nodes, so the best of several is kept. */
  private static final int STARTS = 20;

  static Communities of(Graph graph, long seed) {
    if (graph.size() == 0) {
      return new Communities(graph, List.of(), Double.NaN);
    }
    int ends = 2 * graph.edges();
    Network network =
        new Network(
            graph.size(),
            true,
            IntStream.rangeClosed(0, graph.size())
                .mapToLong(node -> node == 0 ? 0 : graph.to(node - 1))
                .toArray(),
            new LargeIntArray(IntStream.range(0, ends).map(graph::neighbour).toArray()),
            new LargeDoubleArray(IntStream.range(0, ends).mapToDouble(graph::weight).toArray()),
            false);
    // With strengths as the nodes' weights, this resolution makes the library's quality modularity.
    LouvainAlgorithm louvain =
        new LouvainAlgorithm(1 / (2 * network.getTotalEdgeWeight()), 10, new Random(seed));
    Clustering best =
        Stream.generate(() -> louvain.findClustering(network))
            .limit(STARTS)
            .max(comparingDouble(found -> louvain.calcQuality(network, found)))
            .orElseThrow();
    best.orderClustersByNNodes();
    return new Communities(
        graph, List.of(best.getNodesPerCluster()), louvain.calcQuality(network, best));
  }
}
