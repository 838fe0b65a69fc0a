package org.methylstream.genes.check;

import com.google.common.primitives.Ints;
import java.util.Arrays;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.IntPredicate;
import org.methylstream.genes.matrix.GeneMatrix;
import org.methylstream.genes.matrix.KnownGenes;

/**
 * What a network says of a ranking.
 *
 * @param knownNodes how many known genes it has
 * @param pageRanks by gene of the matrix; NaN for one that it lacks
 * @param communities among the known genes and the candidates
 */
public record NetworkCheck(
    Graph graph,
    int knownNodes,
    double[] pageRanks,
    Optional<Proximity> proximity,
    Communities communities) {

  public static NetworkCheck of(
      Graph graph, GeneMatrix matrix, KnownGenes known, int[] candidates, long seed) {
    int[] starts =
        Arrays.stream(known.genes())
            .map(gene -> graph.find(matrix.genes().get(gene)))
            .filter(node -> node >= 0)
            .toArray();
    int[] geneOf = graph.nodes().stream().mapToInt(matrix::find).toArray();
    Set<Integer> chosen = Set.copyOf(Ints.asList(candidates));
    IntPredicate candidate = node -> chosen.contains(geneOf[node]);
    IntPredicate isKnown = node -> known.contains(geneOf[node]);
    double[] ranks = PageRank.from(starts, graph);
    return new NetworkCheck(
        graph,
        starts.length,
        matrix.genes().stream()
            .mapToInt(graph::find)
            .mapToDouble(node -> node < 0 ? Double.NaN : ranks[node])
            .toArray(),
        Proximity.of(
            graph,
            ranks,
            isKnown.negate().and(node -> geneOf[node] >= 0),
            candidate,
            new SplittableRandom(seed)),
        Communities.of(graph.among(isKnown.or(candidate)), seed));
  }
}
