package org.methylstream.genes.report;

import static java.util.stream.Collectors.joining;
import static org.methylstream.sequence.write.TableFormat.inert;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.methylstream.genes.Findings;
import org.methylstream.genes.check.Communities;
import org.methylstream.genes.check.GeneSets;
import org.methylstream.genes.check.Graph;
import org.methylstream.genes.check.NetworkCheck;
import org.methylstream.genes.check.Order;
import org.methylstream.genes.check.Proximity;
import org.methylstream.reports.Chart;
import org.methylstream.reports.Section;
import org.methylstream.reports.Sheet;

/** The candidates' place in the network, and its communities. */
final class NetworkFigures {
  private final Findings findings;
  private final Graph graph;

  /** The communities' nodes, by name. */
  private final Map<String, int[]> communities = new LinkedHashMap<>();

  private NetworkFigures(Findings findings, Communities found) {
    this.findings = findings;
    graph = found.graph();
    found.members().forEach(nodes -> communities.put("C" + (communities.size() + 1), nodes));
  }

  static void add(Findings findings, NetworkCheck check, Section section) {
    section.text(
        Words.of(
            "The network has %,d edges among %,d genes, %d of them known. It took no part in the ranking, though it may draw on the same experiments as some sources do.",
            check.graph().edges(), check.graph().size(), check.knownNodes()));
    check.proximity().ifPresent(near -> addRunningSum(near, section));
    if (!check.communities().members().isEmpty()) {
      new NetworkFigures(findings, check.communities())
          .addCommunities(check.communities().modularity(), section);
    }
  }

  private static void addRunningSum(Proximity near, Section section) {
    int length = near.ranking().statistics().length;
    double[] sums = near.ranking().runningSums(near.places());
    Sheet sheet = new Sheet("place", "running_sum").add(0, 0.0);
    for (int i = 0; i < sums.length; i++) {
      sheet.add(near.places()[i / 2] + i % 2, sums[i]);
    }
    section.figure(
        "gsea",
        "Candidates in the ranking by PageRank",
        Words.of(
            "Random walks restart at the known genes. The sum steps up at each of the %d candidates that the network has, and down at every other gene; its peak, %.3f, is the enrichment score.",
            near.places().length, near.againstAny().score()),
        sheet.add(length, 0.0),
        Chart.lines("place", "running_sum")
            .xRange(0, length)
            .titles("Place by PageRank", "Running sum")
            .wide());
  }

  private void addCommunities(double modularity, Section section) {
    Map<String, List<GeneSets.Hit>> hits = new LinkedHashMap<>();
    findings
        .evidence()
        .geneSets()
        .ifPresent(
            sets ->
                communities.forEach(
                    (name, nodes) -> hits.put(name, sets.enriched(genes(nodes).toArray()))));
    section
        .figure(
            "community-network",
            "Communities of known genes and candidates",
            Words.of(
                "Louvain communities of the %d that have an edge to another, with modularity %.3f. Circles are known genes and diamonds candidates. Point at a gene to see its neighbours.",
                graph.size(), modularity),
            nodes(),
            Chart.network("gene", "neighbours", "community", "known"))
        .table("communities", "Communities", "", summary(hits));
    if (!hits.isEmpty()) {
      section.table(
          "community-enrichment",
          "Terms of each community",
          EnrichmentFigures.METHOD,
          EnrichmentFigures.table("community", hits, findings.matrix()));
    }
    section.table(
        "community-edges",
        "Edges",
        "The drawn network as a table, which Cytoscape imports.",
        edges());
  }

  private IntStream genes(int[] nodes) {
    return Arrays.stream(nodes).map(this::gene);
  }

  private int gene(int node) {
    return findings.matrix().find(graph.nodes().get(node));
  }

  private String name(int node) {
    return Words.gene(findings.matrix(), gene(node));
  }

  private Sheet nodes() {
    int[] ranks = findings.ranks();
    Sheet sheet = new Sheet("gene", "community", "known", "rank", "neighbours");
    communities.forEach(
        (community, nodes) -> {
          for (int node : Order.descending(Arrays.stream(nodes), graph::strength)) {
            String neighbours =
                IntStream.range(graph.from(node), graph.to(node))
                    .map(graph::neighbour)
                    .mapToObj(this::name)
                    .collect(joining("|"));
            sheet.add(
                name(node),
                community,
                Words.yesOrNo(findings.known().contains(gene(node))),
                ranks[gene(node)],
                neighbours);
          }
        });
    return sheet;
  }

  private Sheet summary(Map<String, List<GeneSets.Hit>> hits) {
    Sheet sheet = new Sheet("community", "genes", "known", "best_term", "q", "candidates");
    communities.forEach(
        (community, nodes) -> {
          Optional<GeneSets.Hit> best =
              EnrichmentFigures.significant(hits.getOrDefault(community, List.of())).findFirst();
          sheet.add(
              community,
              nodes.length,
              genes(nodes).filter(findings.known()::contains).count(),
              best.map(hit -> inert(hit.term())).orElse(null),
              best.map(GeneSets.Hit::q).orElse(null),
              Words.genes(
                  findings.matrix(),
                  genes(nodes).filter(gene -> !findings.known().contains(gene)).toArray()));
        });
    return sheet;
  }

  private Sheet edges() {
    Sheet sheet = new Sheet("source", "target", "score");
    for (int node = 0; node < graph.size(); node++) {
      for (int edge = graph.from(node); edge < graph.to(node); edge++) {
        if (node < graph.neighbour(edge)) {
          sheet.add(name(node), name(graph.neighbour(edge)), graph.weight(edge));
        }
      }
    }
    return sheet;
  }
}
