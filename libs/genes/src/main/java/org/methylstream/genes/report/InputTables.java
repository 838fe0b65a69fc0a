package org.methylstream.genes.report;

import static java.util.stream.Collectors.joining;
import static org.methylstream.sequence.write.TableFormat.inert;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.methylstream.genes.Findings;
import org.methylstream.genes.matrix.GeneMatrix;
import org.methylstream.genes.matrix.KnownGenes;
import org.methylstream.genes.matrix.Source;
import org.methylstream.genes.rank.Family;
import org.methylstream.genes.rank.Split;
import org.methylstream.genes.rank.Tuning;
import org.methylstream.reports.Section;
import org.methylstream.reports.Sheet;

/** What was read, what was left out, and the settings that were chosen. */
final class InputTables {
  private InputTables() {}

  static void add(Findings findings, Section section) {
    section
        .table(
            "sources",
            "Sources",
            "Unresolved identifiers stand for no one gene in the alias table. They and columns of labels were left out.",
            sources(findings.matrix()))
        .table(
            "known-genes",
            "Known genes",
            "What became of each symbol on the list.",
            known(findings));
    Sheet unresolved = new Sheet("source", "identifier");
    for (Source source : findings.matrix().sources()) {
      source
          .unresolved()
          .forEach(identifier -> unresolved.add(inert(source.name()), inert(identifier)));
    }
    if (!unresolved.isEmpty()) {
      section.table("unresolved", "Unresolved identifiers", "", unresolved);
    }
    section.table(
        "settings",
        "Chosen settings",
        Words.of(
            "From 3-fold cross-validation on each split's training genes, with seed %d. Sets counts the balanced sets fitted so. An SVM's gamma of 0 is the linear kernel, and a feature share of 0 the square root of the predictors.",
            findings.method().seed()),
        settings(findings.scores().splits()));
  }

  private static Sheet sources(GeneMatrix matrix) {
    Sheet sheet = new Sheet("source", "genes", "features", "values", "unresolved", "label_columns");
    for (Source source : matrix.sources()) {
      sheet.add(
          inert(source.name()),
          source.genes(),
          source.features(),
          source.values(),
          source.unresolved().size(),
          inert(String.join(", ", source.textColumns())));
    }
    return sheet;
  }

  private static Sheet known(Findings findings) {
    int[] ranks = findings.ranks();
    Sheet sheet = new Sheet("symbol", "status", "gene", "rank");
    for (KnownGenes.Match match : findings.known().matches()) {
      sheet.add(
          inert(match.symbol()),
          match.status().name().toLowerCase(Locale.ROOT),
          inert(match.gene()),
          match.complaint().isPresent() ? null : ranks[findings.matrix().find(match.gene())]);
    }
    return sheet;
  }

  private static Sheet settings(List<Split> splits) {
    Sheet sheet = new Sheet("split", "predictors", "learner", "sets", "settings");
    int number = 0;
    for (Split split : splits) {
      number++;
      for (Family family : Family.values()) {
        Map<String, Integer> sets = new LinkedHashMap<>();
        for (List<Tuning> tunings : split.tunings()) {
          sets.merge(
              text(tunings.get(family.ordinal())),
              split.sets() / split.tunings().size(),
              Integer::sum);
        }
        for (Map.Entry<String, Integer> chosen : sets.entrySet()) {
          sheet.add(
              number, split.predictors(), family.toString(), chosen.getValue(), chosen.getKey());
        }
      }
    }
    return sheet;
  }

  private static String text(Tuning tuning) {
    return tuning.settings().entrySet().stream()
        .map(
            each ->
                each.getKey()
                    + " "
                    + new BigDecimal(each.getValue(), new MathContext(4))
                        .stripTrailingZeros()
                        .toPlainString())
        .collect(joining(", "));
  }
}
