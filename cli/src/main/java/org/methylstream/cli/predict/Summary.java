package org.methylstream.cli.predict;

import static org.methylstream.genome.Remarks.count;
import static org.methylstream.sequence.InputException.quote;

import java.io.IOException;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.methylstream.genome.Remarks;
import org.methylstream.genome.Strand;
import org.methylstream.sequence.Skip;
import org.methylstream.sequence.Tally;

/** Gathers what a run tells its user at the end. */
final class Summary implements Remarks {
  private static final int MOST_SITES_SHOWN = 100;

  private final @Nullable UnscoredFile unscoredFile;
  private final List<String> notes = new ArrayList<>();
  private final List<String> warnings = new ArrayList<>();
  private final List<String> shownSites = new ArrayList<>();
  private long hiddenSites;
  private Tally tally = Tally.NONE;

  /** Named sites that get no row are listed in the file, or else among the warnings. */
  Summary(@Nullable UnscoredFile unscoredFile) {
    this.unscoredFile = unscoredFile;
  }

  void add(Tally more) {
    tally = tally.plus(more);
  }

  Tally tally() {
    return tally;
  }

  @Override
  public void note(String line) {
    notes.add(line);
  }

  @Override
  public void warn(String line) {
    warnings.add(line);
  }

  @Override
  public void unscored(String sequence, long first, long last, Strand strand, String reason)
      throws IOException {
    if (unscoredFile != null) {
      unscoredFile.add(sequence, first, last, strand, reason);
    }
    if (unscoredFile != null || shownSites.size() == MOST_SITES_SHOWN) {
      hiddenSites += last - first + 1;
      return;
    }
    shownSites.add(
        "%s %s%s not scored: %s"
            .formatted(
                quote(sequence),
                first == last ? "position " + first : "positions " + first + "-" + last,
                strand == Strand.UNKNOWN ? "" : " (" + strand.sign() + ")",
                reason));
  }

  void printWarnings(PrintWriter err) {
    shownSites.forEach(line -> err.println("warning: " + line));
    if (hiddenSites > 0) {
      err.println(
          unscoredFile == null
              ? "warning: "
                  + count(hiddenSites, "more named site")
                  + " not scored; --unscored FILE lists all"
              : "warning: "
                  + count(hiddenSites, "named site")
                  + " not scored, listed in the --unscored file");
    }
    warnings.forEach(line -> err.println("warning: " + line));
    err.flush();
  }

  void print(PrintWriter err, long records) {
    err.printf(
        "%s, %s scored, %s skipped, %s%n",
        count(records, "record"),
        count(tally.scored(), "site"),
        count(tally.skipped(), "site"),
        count(tally.calls(), "call"));
    printSkipped(err, tally.offEnd(), Skip.OFF_END.reason() + " (--edges pad scores these)");
    printSkipped(err, tally.ambiguous(), Skip.AMBIGUOUS.reason());
    printSkipped(err, tally.otherBase(), Skip.OTHER_BASE.reason());
    notes.forEach(line -> err.println("  " + line));
    err.flush();
  }

  private static void printSkipped(PrintWriter err, long sites, String reason) {
    if (sites > 0) {
      err.println("  " + count(sites, "site") + " skipped because " + reason);
    }
  }
}
