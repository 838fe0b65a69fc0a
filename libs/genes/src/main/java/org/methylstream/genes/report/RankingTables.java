package org.methylstream.genes.report;

import static java.util.stream.Collectors.joining;
import static org.methylstream.learning.experiment.Table.row;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.methylstream.genes.Findings;
import org.methylstream.genes.check.Graph;
import org.methylstream.genes.matrix.GeneMatrix;
import org.methylstream.genes.rank.Family;
import org.methylstream.genes.rank.GeneScores;
import org.methylstream.reports.Section;
import org.methylstream.reports.Sheet;

/** The candidates, and the ranking of every gene. */
final class RankingTables {
  private RankingTables() {}

  static void add(Findings findings, Section section) {
    section
        .table(
            "candidates",
            "Candidates",
            "The best genes that are not on the list. The score is a mean probability on balanced sets, so it orders genes and is no chance of being right. Spread is its standard deviation between the sets. Learners counts those of the five that put the gene in their top 1%."
                + (findings.network().isPresent()
                    ? " Known partners are its known neighbours in the network."
                    : ""),
            candidates(findings))
        .table(
            "ranking",
            "All genes",
            "Known genes are ranked as any other, by models that had them held out.",
            ranking(findings));
  }

  private static Sheet candidates(Findings findings) {
    int[] ranks = findings.ranks();
    int[] votes = findings.votes();
    List<Map<String, @Nullable Object>> rows = new ArrayList<>();
    for (int gene : findings.candidates()) {
      Map<String, @Nullable Object> row =
          row(
              "rank", ranks[gene],
              "gene", Words.gene(findings.matrix(), gene),
              "score", findings.scores().scores()[gene],
              "spread", findings.scores().spread(gene),
              "learners", votes[gene]);
      findings
          .network()
          .ifPresent(check -> row.put("known_partners", partners(findings, check.graph(), gene)));
      row.put("lifted_by", lifts(findings, gene));
      rows.add(row);
    }
    return Sheet.of(rows, rows.getFirst().keySet().toArray(String[]::new));
  }

  /** Null for a gene that the network lacks. */
  private static @Nullable Long partners(Findings findings, Graph graph, int gene) {
    int node = graph.find(findings.matrix().genes().get(gene));
    return node < 0
        ? null
        : IntStream.range(graph.from(node), graph.to(node))
            .map(edge -> findings.matrix().find(graph.nodes().get(graph.neighbour(edge))))
            .filter(findings.known()::contains)
            .count();
  }

  private static Sheet ranking(Findings findings) {
    List<String> columns =
        new ArrayList<>(
            List.of("rank", "gene", "score", "known", "spread", "lifted_by", "annotations"));
    Stream.of(Family.values()).forEach(family -> columns.add(family.toString().replace('-', '_')));
    findings.network().ifPresent(_ -> columns.add("pagerank"));
    Sheet sheet = new Sheet(columns.toArray(String[]::new));
    GeneScores scores = findings.scores();
    int rank = 0;
    for (int gene : findings.order()) {
      List<Object> cells = new ArrayList<>();
      Collections.addAll(
          cells,
          ++rank,
          Words.gene(findings.matrix(), gene),
          scores.scores()[gene],
          Words.yesOrNo(findings.known().contains(gene)),
          scores.spread(gene),
          lifts(findings, gene),
          findings.matrix().annotations(gene));
      Stream.of(Family.values()).forEach(family -> cells.add(scores.scores(family)[gene]));
      findings.network().ifPresent(check -> cells.add(check.pageRanks()[gene]));
      sheet.add(cells.toArray());
    }
    return sheet;
  }

  private static String lifts(Findings findings, int gene) {
    GeneMatrix matrix = findings.matrix();
    return Arrays.stream(findings.scores().lifts(gene))
        .mapToObj(
            feature ->
                (matrix.value(gene, feature) < 0 ? "low in " : "") + Words.feature(matrix, feature))
        .collect(joining(" | "));
  }
}
