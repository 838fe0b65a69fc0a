package org.methylstream.genes.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.methylstream.learning.experiment.Table.row;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.google.common.collect.Lists;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.methylstream.genes.Findings;
import org.methylstream.genes.check.Assessment;
import org.methylstream.genes.check.NetworkCheck;
import org.methylstream.genes.matrix.GeneMatrix;
import org.methylstream.genes.matrix.Source;
import org.methylstream.genes.rank.Family;
import org.methylstream.genes.rank.Method;
import org.methylstream.genes.rank.Performance;
import org.methylstream.genes.rank.Split;
import org.methylstream.genes.rank.VarianceFilter;

/** The content of metrics.json. */
final class Metrics {
  private Metrics() {}

  static byte[] json(Findings findings) throws IOException {
    GeneMatrix matrix = findings.matrix();
    Map<String, @Nullable Object> all =
        row(
            "auc", findings.ensemble().mean().auc(),
            "genes", matrix.genes().size(),
            "features", matrix.width(),
            "sources", Lists.transform(matrix.sources(), Source::name),
            "known_genes", findings.known().genes().length,
            "known_left_out", findings.known().complaints(),
            "balanced_sets", findings.scores().splits().stream().mapToInt(Split::sets).sum(),
            "method", method(findings.method()),
            "held_out", heldOut(findings),
            "single_models", byFamily(findings::singleModels),
            "cross_validation", byFamily(findings::crossValidated),
            "cut_offs", Lists.transform(findings.cuts(), Metrics::cut),
            "top_percent_of_three_learners", findings.agreedOn());
    findings.network().ifPresent(check -> all.put("network", network(check)));
    return (new ObjectMapper().writerWithDefaultPrettyPrinter().writeValueAsString(all) + "\n")
        .getBytes(UTF_8);
  }

  private static Map<String, @Nullable Object> method(Method method) {
    VarianceFilter filter = method.filter();
    Map<String, @Nullable Object> named =
        row(
            "seed", method.seed(),
            "search", method.search().name().toLowerCase(Locale.ROOT),
            "rank_by", method.rankBy().stream().map(Family::toString).toList(),
            "predictors", filter == null ? "affinity" : "filtered");
    if (filter != null) {
      named.putAll(row("max_zeros", filter.mostZeros(), "min_variance", filter.leastVariance()));
    }
    return named;
  }

  private static Map<String, Object> heldOut(Findings findings) {
    Map<String, Object> byName = new LinkedHashMap<>();
    for (Assessment assessment : findings.assessments()) {
      Map<String, @Nullable Object> named = performance(assessment.mean());
      named.putAll(
          row(
              "average_precision", assessment.averagePrecision(),
              "matched_auc", assessment.matchedAuc(),
              "splits", Lists.transform(assessment.splits(), Metrics::performance)));
      byName.put(assessment.name(), named);
    }
    return byName;
  }

  private static Map<String, Object> byFamily(Function<Family, Performance> measure) {
    Map<String, Object> byName = new LinkedHashMap<>();
    for (Family family : Family.values()) {
      byName.put(family.toString(), performance(measure.apply(family)));
    }
    return byName;
  }

  static Map<String, @Nullable Object> performance(Performance of) {
    return row(
        "accuracy",
        of.accuracy(),
        "precision",
        of.precision(),
        "recall",
        of.recall(),
        "f1",
        of.f1(),
        "auc",
        of.auc());
  }

  static Map<String, @Nullable Object> cut(Findings.Cut cut) {
    return row(
        "top", cut.genes(),
        "score", cut.score(),
        "known", cut.known(),
        "recall", cut.recall(),
        "false_positive_rate", cut.falsePositiveRate(),
        "false_discovery_rate", cut.falseDiscoveryRate());
  }

  private static Map<String, @Nullable Object> network(NetworkCheck check) {
    Map<String, @Nullable Object> named =
        row(
            "nodes", check.graph().size(),
            "edges", check.graph().edges(),
            "known_nodes", check.knownNodes(),
            "communities", check.communities().members().size(),
            "modularity", check.communities().modularity());
    check
        .proximity()
        .ifPresent(
            near ->
                named.putAll(
                    row(
                        "candidate_nodes", near.places().length,
                        "enrichment_score", near.againstAny().score(),
                        "nes", near.againstAny().normalised(),
                        "p", near.againstAny().p(),
                        "degree_matched_nes", near.againstHubs().normalised(),
                        "degree_matched_p", near.againstHubs().p())));
    return named;
  }
}
