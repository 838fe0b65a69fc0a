package org.methylstream.genes.check;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.primitives.Ints;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.methylstream.genes.Fixtures;
import org.methylstream.genes.read.Aliases;
import org.methylstream.genes.read.NetworkFile;

class ReferenceTest {
  @TempDir Path folder;

  private final JsonNode network = Fixtures.reference("network");

  private Graph graph() {
    Path file = Fixtures.write(folder, "edges", network.get("edges").asText());
    return Graph.of("edges", NetworkFile.read(file, null), Aliases.NONE, null);
  }

  @Test
  void pageRankEqualsNetworkX() {
    Graph graph = graph();
    double[] ranks =
        PageRank.from(
            network
                .get("starts")
                .valueStream()
                .mapToInt(node -> graph.find(node.asText()))
                .toArray(),
            graph);
    assertThat(ranks).hasSize(26);
    for (String node : graph.nodes()) {
      assertThat(ranks[graph.find(node)])
          .isCloseTo(network.get("pagerank").get(node).asDouble(), within(1e-12));
    }
  }

  @Test
  void communitiesAndModularityEqualNetworkX() {
    Graph graph = graph();
    Communities found = Communities.of(graph, 1);
    assertThat(found.modularity()).isCloseTo(network.get("modularity").asDouble(), within(1e-12));
    assertThat(
            found.members().stream()
                .map(nodes -> Arrays.stream(nodes).mapToObj(graph.nodes()::get).toList()))
        .containsExactlyInAnyOrderElementsOf(
            network
                .get("communities")
                .valueStream()
                .map(nodes -> nodes.valueStream().map(JsonNode::asText).toList())
                .toList());
  }

  @Test
  void hypergeometricTestsEqualSciPy() {
    JsonNode expected = Fixtures.reference("enrichment");
    String table =
        IntStream.range(0, 200)
            .mapToObj("G%03d\t1\n"::formatted)
            .collect(joining("", "gene\tx\n", ""));
    GeneSets sets =
        new GeneSets(
            Fixtures.sources(Fixtures.write(folder, "terms.gmt", expected.get("gmt").asText())),
            Aliases.NONE,
            Fixtures.matrix(Aliases.NONE, Fixtures.write(folder, "genes.tsv", table)));
    // The last gene is in no set, so outside the universe.
    List<GeneSets.Hit> hits =
        sets.enriched(IntStream.concat(IntStream.range(0, 20), IntStream.of(199)).toArray());
    assertThat(hits)
        .extracting(GeneSets.Hit::term)
        .startsWith("same", "half")
        .doesNotContain("none");
    for (GeneSets.Hit hit : hits) {
      assertThat(hit.p())
          .isCloseTo(expected.get("p").get(hit.term()).asDouble(), withinPercentage(1e-7));
      assertThat(hit.q())
          .isCloseTo(expected.get("q").get(hit.term()).asDouble(), withinPercentage(1e-7));
    }
  }

  @Test
  void enrichmentScoresEqualTheDefinitionAndTheirTestsTheExactOnes() {
    JsonNode expected = Fixtures.reference("gsea");
    Gsea gsea = new Gsea(Fixtures.doubles(expected.get("statistics")));
    for (JsonNode set : expected.get("cases")) {
      int[] places = set.get("places").valueStream().mapToInt(JsonNode::asInt).toArray();
      Gsea.Result result =
          gsea.test(places, List.of(IntStream.range(0, 18).toArray()), new SplittableRandom(1));
      assertThat(result.score()).isCloseTo(set.get("score").asDouble(), within(1e-12));
      assertThat(result.normalised()).isCloseTo(set.get("nes").asDouble(), within(0.03));
      assertThat(result.p()).isCloseTo(set.get("p").asDouble(), within(0.02));
    }
  }

  @Test
  void aSetThatFillsItsStratumIsNoSurpriseAmongMatchedSets() {
    Gsea gsea = new Gsea(new double[] {9, 8, 7, 3, 2, 2, 1, 1});
    int[] hubs = {0, 1, 2};
    Gsea.Result result =
        gsea.test(hubs, List.of(hubs, new int[] {3, 4, 5, 6, 7}), new SplittableRandom(1));
    assertThat(result.p()).isEqualTo(1);
    assertThat(result.normalised()).isCloseTo(1, within(1e-9));
  }

  @Test
  void likeRowsEndUpSideBySide() {
    int[] leaves = Dendrogram.leaves(new double[][] {{0}, {10}, {1}, {12}, {30}});
    List<Integer> order = Ints.asList(leaves);
    assertThat(order).containsExactlyInAnyOrder(0, 1, 2, 3, 4);
    assertThat(Math.abs(order.indexOf(0) - order.indexOf(2))).isOne();
    assertThat(Math.abs(order.indexOf(1) - order.indexOf(3))).isOne();
    assertThat(order.indexOf(4)).isIn(0, 4);
  }
}
