package org.methylstream.cli.explain;

import static org.methylstream.reports.Prose.format;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.methylstream.cli.models.Console;
import org.methylstream.explain.Explanation;
import org.methylstream.sequence.Bases;

/** An explanation as a terminal shows it. */
final class ExplanationText {
  private static final int MOST_SHARES = 10;

  private ExplanationText() {}

  static String of(Explanation site) {
    int centre = site.window().length() / 2;
    StringBuilder text =
        new StringBuilder(
            format(
                "%s position %d: %s, score %.4f, p %.6f, call %s, filter %s (%s)\n%s\n%s^\n",
                site.sequence(),
                site.position(),
                site.modification(),
                site.score(),
                site.pValue(),
                site.call(),
                site.filter(),
                site.model(),
                site.window(),
                " ".repeat(centre)));
    text.append(shares("Base models' shares", site.stack(), "score", "base model"));
    for (Explanation.Breakdown part : site.baseModels()) {
      text.append(shares("Features behind " + part.name(), part, "value", "feature"));
    }
    return Console.printable(text + changes(site));
  }

  private static String shares(
      String title, Explanation.Breakdown part, String value, String name) {
    List<List<String>> rows = new ArrayList<>(List.of(List.of("", "  shap", value, name)));
    double rest = part.rest();
    for (Explanation.Share share : part.shares()) {
      if (rows.size() <= MOST_SHARES) {
        rows.add(
            List.of(
                "",
                format("%+.3f", share.shap()),
                share.value() == null ? "" : format("%.3f", share.value()),
                share.name()));
      } else {
        rest += share.shap();
      }
    }
    if (rest != 0) {
      rows.add(List.of("", format("%+.3f", rest), "", "all others"));
    }
    return format(
        "\n%s: %s %.3f on random sequence, %.3f here (%s)\n%s",
        title, part.scale(), part.baseline(), part.output(), part.method(), Console.columns(rows));
  }

  private static String changes(Explanation site) {
    int centre = site.window().length() / 2;
    List<List<String>> rows = new ArrayList<>();
    rows.add(List.of("", "offset", "base", "  to A", "  to C", "  to G", "  to U"));
    for (int i = 0; i < site.window().length(); i++) {
      String base = site.window().substring(i, i + 1);
      rows.add(
          Arrays.asList(
              "", format("%+6d", i - centre), base, "     .", "     .", "     .", "     ."));
    }
    for (Explanation.Change change : site.changes()) {
      rows.get(1 + centre + change.offset())
          .set(3 + Bases.code(change.to().charAt(0)), format("%+.3f", change.difference()));
    }
    return "\nWhat each single-base change would add to the score\n" + Console.columns(rows);
  }
}
