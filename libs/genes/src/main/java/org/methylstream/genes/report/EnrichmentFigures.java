package org.methylstream.genes.report;

import static org.methylstream.sequence.write.TableFormat.inert;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.methylstream.genes.Findings;
import org.methylstream.genes.check.GeneSets;
import org.methylstream.genes.matrix.GeneMatrix;
import org.methylstream.genes.rank.Family;
import org.methylstream.reports.Chart;
import org.methylstream.reports.Section;
import org.methylstream.reports.Sheet;

/** The terms that the candidates, and each learner's top genes, have in common. */
final class EnrichmentFigures {
  static final String METHOD =
      Words.of(
          "Hypergeometric tests of the sets with %d to %d ranked genes, corrected by Benjamini and Hochberg's method; those with q below 0.05 are listed.",
          GeneSets.SMALLEST, GeneSets.LARGEST);

  private static final double SIGNIFICANT = 0.05;
  private static final int DRAWN_OF_EACH = 10;

  private EnrichmentFigures() {}

  static void add(Findings findings, GeneSets sets, Section section) {
    Map<String, List<GeneSets.Hit>> hits = new LinkedHashMap<>();
    hits.put("candidates", sets.enriched(findings.candidates()));
    for (Family family : Family.values()) {
      hits.put(family.toString(), sets.enriched(findings.topPercent(family)));
    }
    section.text(
        "Known genes are left out of these lists. Where the sets or their like are among the features, enrichment describes the ranking and does not confirm it.");
    Sheet strongest = strongest(hits);
    if (!strongest.isEmpty()) {
      section.figure(
          "enrichment-by-learner",
          "The strongest terms",
          "The ten best terms of the candidates and of each learner's top 1%. A cell counts the genes that they share.",
          strongest,
          Chart.heatMap("list", "term", "minus_log10_q", "-log10 q")
              .label("genes")
              .titles("", "")
              .wide());
    }
    section.table("enrichment", "Enriched terms", METHOD, table("list", hits, findings.matrix()));
  }

  static Stream<GeneSets.Hit> significant(List<GeneSets.Hit> hits) {
    return hits.stream().filter(hit -> hit.q() < SIGNIFICANT);
  }

  static Sheet table(String kind, Map<String, List<GeneSets.Hit>> hits, GeneMatrix matrix) {
    Sheet sheet =
        new Sheet(kind, "term", "shared", "size", "expected", "p", "q", "genes", "library");
    hits.forEach(
        (list, own) ->
            significant(own)
                .forEach(
                    hit ->
                        sheet.add(
                            list,
                            inert(hit.term()),
                            hit.shared().length,
                            hit.size(),
                            hit.expected(),
                            hit.p(),
                            hit.q(),
                            Words.genes(matrix, hit.shared()),
                            inert(hit.library()))));
    return sheet;
  }

  private static Sheet strongest(Map<String, List<GeneSets.Hit>> hits) {
    Sheet sheet = new Sheet("list", "term", "minus_log10_q", "genes");
    List<String> terms =
        hits.values().stream()
            .flatMap(own -> significant(own).limit(DRAWN_OF_EACH))
            .map(GeneSets.Hit::term)
            .distinct()
            .toList();
    for (String term : terms) {
      hits.forEach(
          (list, own) -> {
            Optional<GeneSets.Hit> found =
                own.stream().filter(hit -> hit.term().equals(term)).findFirst();
            double q = found.map(GeneSets.Hit::q).orElse(1.0);
            sheet.add(
                list,
                inert(term),
                -Math.log10(Math.max(q, Double.MIN_NORMAL)),
                found.map(hit -> hit.shared().length).orElse(0));
          });
    }
    return sheet;
  }
}
