package org.methylstream.cli.models;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.methylstream.learning.metrics.Metric;
import org.methylstream.model.Card;

/** A model's card and figures, for reading. */
final class CardText {
  private static final int MOST_NAMES = 12;

  private CardText() {}

  static String of(Card card) {
    List<String> members = card.baseModels();
    String more =
        members.size() > MOST_NAMES ? " and " + (members.size() - MOST_NAMES) + " more" : "";
    List<List<String>> facts =
        List.of(
            List.of(
                "Modification",
                card.modification() + " at " + String.join(", ", card.bases().split("", 0))),
            List.of("Window", card.window() + " bases"),
            List.of(
                "Base models", members.stream().limit(MOST_NAMES).collect(joining(", ")) + more),
            List.of("Meta-model", card.metaModel()),
            List.of(
                "Training data",
                card.trainingData() + ", SHA-256 once cleaned " + card.trainingDataSha256()),
            List.of("Background", card.background()),
            List.of("Adapter filter", card.adapterFilter() ? "on" : "off"),
            List.of("Seed", Long.toString(card.seed())),
            List.of("Hash", card.hash()));
    return Console.printable(card.name() + "\n" + card.description() + "\n\n")
        + Console.columns(facts)
        + Console.printable(
            card.notes().stream().map(note -> "- " + note + "\n").collect(joining("", "\n", "\n")))
        + figures(card.figures());
  }

  static String figures(List<Card.Figures> figures) {
    List<List<String>> rows = new ArrayList<>();
    rows.add(
        Stream.concat(
                Stream.of("At score 0.5 (95% interval)", "n"),
                Stream.of(Metric.values()).map(Metric::name))
            .toList());
    for (Card.Figures set : figures) {
      rows.add(
          Stream.concat(
                  Stream.of(set.set(), Integer.toString(set.n())),
                  Stream.of(Metric.values()).map(metric -> cell(set.metrics(), metric)))
              .toList());
    }
    return Console.columns(rows);
  }

  static String number(Map<String, Double> metrics, String name) {
    double value = metrics.getOrDefault(name, Double.NaN);
    return Double.isNaN(value) ? "NA" : String.format(Locale.ROOT, "%.3f", value);
  }

  private static String cell(Map<String, Double> metrics, Metric metric) {
    String value = number(metrics, metric.label());
    return Set.of(Metric.ACC, Metric.MCC, Metric.AUC).contains(metric) && !value.equals("NA")
        ? "%s (%s to %s)"
            .formatted(
                value,
                number(metrics, metric.label() + "_low"),
                number(metrics, metric.label() + "_high"))
        : value;
  }
}
