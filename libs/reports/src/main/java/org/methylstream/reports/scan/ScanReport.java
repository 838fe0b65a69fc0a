package org.methylstream.reports.scan;

import static java.util.Comparator.comparingDouble;
import static java.util.Objects.requireNonNull;
import static org.methylstream.reports.Prose.format;

import com.google.common.collect.MinMaxPriorityQueue;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.methylstream.reports.Chart;
import org.methylstream.reports.Report;
import org.methylstream.reports.Section;
import org.methylstream.reports.Sheet;
import org.methylstream.sequence.CutOff;
import org.methylstream.sequence.Row;
import org.methylstream.sequence.Skip;
import org.methylstream.sequence.Tally;

/** The report of {@code predict}. It takes the calls as they come, in memory that does not grow. */
public final class ScanReport {
  private static final int MOST_CALLS = 1000;
  private static final int MOST_SEQUENCES = 200;
  private static final double[] CUT_OFFS = {
    1e-4, 2e-4, 5e-4, 1e-3, 2e-3, 5e-3, 0.01, 0.02, 0.05, 0.1, 0.2, 0.5, 1
  };
  private static final Comparator<Row> BEST_FIRST =
      comparingDouble(Row::pValue)
          .thenComparingDouble(row -> -row.score())
          .thenComparingLong(Row::record)
          .thenComparingLong(Row::position);
  private static final Comparator<Sequence> RICHEST_FIRST =
      Comparator.<Sequence>comparingLong(sequence -> -sequence.calls)
          .thenComparing(Sequence::best, BEST_FIRST);

  private final MinMaxPriorityQueue<Row> best =
      MinMaxPriorityQueue.orderedBy(BEST_FIRST).maximumSize(MOST_CALLS).create();
  private final MinMaxPriorityQueue<Sequence> richest =
      MinMaxPriorityQueue.orderedBy(RICHEST_FIRST).maximumSize(MOST_SEQUENCES).create();
  private final Map<String, Long> byKind = new TreeMap<>();
  private final Map<String, CallLogo> logos = new TreeMap<>();
  private final long[] withinCutOff = new long[CUT_OFFS.length];
  private final Path folder;
  private @Nullable Sequence current;

  private record Sequence(Row best, long calls) {}

  /** Fails at once where the folder cannot be written. */
  public ScanReport(Path folder) throws IOException {
    Report.prepare(folder);
    this.folder = folder;
  }

  /** Calls must come in input order, each with its window. */
  public void add(Row call) {
    best.add(call);
    byKind.merge(call.modification() + " (" + call.model() + ")", 1L, Long::sum);
    String window = requireNonNull(call.window());
    logos.computeIfAbsent(call.model(), _ -> new CallLogo(window.length())).add(window);
    for (int i = 0; i < CUT_OFFS.length; i++) {
      withinCutOff[i] += call.pValue() <= CUT_OFFS[i] ? 1 : 0;
    }
    if (current != null && current.best.sequence().equals(call.sequence())) {
      current =
          new Sequence(
              BEST_FIRST.compare(call, current.best) < 0 ? call : current.best, current.calls + 1);
    } else {
      endSequence();
      current = new Sequence(call, 1);
    }
  }

  private void endSequence() {
    if (current != null) {
      richest.add(current);
      current = null;
    }
  }

  public void write(List<String> models, CutOff cutOff, long records, Tally tally)
      throws IOException {
    endSequence();
    String rule =
        switch (cutOff) {
          case CutOff.MaxP max ->
              "a p-value of at most "
                  + BigDecimal.valueOf(max.limit()).stripTrailingZeros().toPlainString();
          case CutOff.MinScore min -> "a score of at least " + min.limit();
        };
    Report report =
        new Report(
            "Scan report",
            "By "
                + String.join(", ", models)
                + ". A call passes the filters and has "
                + rule
                + ".");
    Section summary =
        report
            .section("Summary")
            .facts(
                "Records",
                records,
                "Sites scored",
                tally.scored(),
                "Sites skipped",
                tally.skipped(),
                "Calls",
                tally.calls());
    Map<Skip, Long> skipped =
        Map.of(
            Skip.OFF_END,
            tally.offEnd(),
            Skip.AMBIGUOUS,
            tally.ambiguous(),
            Skip.OTHER_BASE,
            tally.otherBase());
    new EnumMap<>(skipped)
        .forEach(
            (skip, sites) -> {
              if (sites > 0) {
                summary.text(format("Skipped because %s: %,d.", skip.reason(), sites));
              }
            });
    if (!best.isEmpty()) {
      counts(summary, cutOff, tally);
      Section context = report.section("Around the calls");
      int number = 0;
      for (Map.Entry<String, CallLogo> logo : logos.entrySet()) {
        logo.getValue().draw(context, "call-logo-" + ++number, logo.getKey());
      }
      lists(report.section("Calls"));
    }
    report.write(folder);
  }

  private void counts(Section section, CutOff cutOff, Tally tally) {
    Sheet kinds = new Sheet("modification", "calls");
    byKind.forEach(kinds::add);
    section.figure(
        "calls-by-modification",
        "Calls by modification",
        "",
        kinds,
        Chart.bars("calls", "modification").titles("Calls", "Modification (model)"));
    Sheet chance = new Sheet("calls_of", "max_p", "calls");
    for (int i = 0; i < CUT_OFFS.length; i++) {
      if (cutOff instanceof CutOff.MaxP max && CUT_OFFS[i] <= max.limit()) {
        chance
            .add("this scan", CUT_OFFS[i], withinCutOff[i])
            .add("as many background sites", CUT_OFFS[i], CUT_OFFS[i] * tally.scored());
      }
    }
    if (!chance.isEmpty()) {
      section.figure(
          "calls-by-cut-off",
          "Calls at stricter cut-offs",
          "An excess over the background is no proof of modification, since base composition and repeated isoforms also cause one. Calls are ranked candidates: real sites are rarer than the cut-off.",
          chance,
          Chart.lines("max_p", "calls")
              .series("calls_of")
              .logX()
              .titles("Largest p-value", "Calls"));
    }
  }

  private void lists(Section section) {
    Sheet calls =
        new Sheet("sequence", "position", "modification", "score", "p_value", "model", "window");
    best.stream()
        .sorted(BEST_FIRST)
        .forEach(
            row ->
                calls.add(
                    row.sequence(),
                    row.position(),
                    row.modification(),
                    row.score(),
                    row.pValue(),
                    row.model(),
                    row.window()));
    Sheet sequences = new Sheet("sequence", "calls", "best_position", "best_score", "best_p_value");
    richest.stream()
        .sorted(RICHEST_FIRST)
        .forEach(
            one ->
                sequences.add(
                    one.best.sequence(),
                    one.calls,
                    one.best.position(),
                    one.best.score(),
                    one.best.pValue()));
    section
        .table(
            "best-calls",
            "The best calls",
            format("Up to %,d, by p-value. The scan's output holds all.", MOST_CALLS),
            calls)
        .table(
            "richest-sequences",
            "The sequences with most calls",
            "Up to " + MOST_SEQUENCES + ". Longer sequences get more calls by chance.",
            sequences);
  }
}
