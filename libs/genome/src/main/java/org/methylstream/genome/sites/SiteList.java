package org.methylstream.genome.sites;

import static org.methylstream.genome.Remarks.count;

import java.io.IOException;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.methylstream.genome.Examples;
import org.methylstream.genome.Intervals;
import org.methylstream.genome.Names;
import org.methylstream.genome.Remarks;
import org.methylstream.genome.Strand;
import org.methylstream.sequence.InputException;
import org.methylstream.sequence.TooLargeException;
import org.methylstream.sequence.text.Input;
import org.methylstream.sequence.text.Text;

/** The positions of a BED file, and which of them a run has reached so far. */
public final class SiteList {
  private static final int LONGEST_LINE = 1 << 20;
  private static final int MOST_LINES = 100_000_000;
  private static final int MOST_TITLE_LINES = 10;

  private final String name;
  private final Names<OnSequence> sequences = new Names<>();
  private final Examples titles = new Examples();
  private long lines;

  /** The positions named on one chromosome or record. */
  static final class OnSequence {
    private final String name;
    private final Map<Strand, Intervals.Builder> read = new EnumMap<>(Strand.class);
    private final Map<Strand, Intervals> named = new EnumMap<>(Strand.class);
    private final Map<Strand, Intervals.Builder> reached = new EnumMap<>(Strand.class);
    private boolean found;

    private OnSequence(String name) {
      this.name = name;
    }

    /** What an RNA on this strand answers for: that strand's sites, and those given none. */
    Intervals on(Strand strand) {
      return named.computeIfAbsent(
          strand,
          _ -> new Intervals.Builder().addAll(only(strand)).addAll(only(Strand.UNKNOWN)).build());
    }

    Intervals only(Strand strand) {
      return builder(read, strand).build();
    }

    void markReached(Strand strand, Intervals positions) {
      builder(reached, strand).addAll(positions);
    }

    private Intervals missed(Strand strand) {
      Intervals left = only(strand);
      for (Map.Entry<Strand, Intervals.Builder> done : reached.entrySet()) {
        if (left.count() > 0 && (strand == Strand.UNKNOWN || strand == done.getKey())) {
          left = left.without(done.getValue().build());
        }
      }
      return left;
    }

    private static Intervals.Builder builder(Map<Strand, Intervals.Builder> all, Strand strand) {
      return all.computeIfAbsent(strand, _ -> new Intervals.Builder());
    }
  }

  private SiteList(String name) {
    this.name = name;
  }

  /** BED3 to BED12 in any order, plain or gzip. A position that is named twice counts once. */
  public static SiteList read(Input input) {
    SiteList list = new SiteList(input.name());
    try (Text text = new Text(input)) {
      for (text.skipBlankLines("#"); text.peek() != Text.END; text.skipBlankLines("#")) {
        String line = text.restOfLine(LONGEST_LINE);
        List<String> cells = BedLine.cells(line);
        if (line.startsWith("track ")
            || line.startsWith("browser ")
            || cells.stream().allMatch(String::isEmpty)) {
          continue;
        }
        if (list.lines > 0 || !isTitle(cells) || list.titles.count() == MOST_TITLE_LINES) {
          list.add(BedLine.parse(cells, text));
        } else {
          list.titles.add(String.join(" ", cells));
        }
      }
    }
    if (list.lines == 0 && list.titles.count() > 0) {
      throw new InputException(list.name + " is not BED: no line has a name, a start and an end");
    }
    return list;
  }

  /** A title or a header row has no coordinate, not even a bad one. */
  private static boolean isTitle(List<String> cells) {
    return cells.stream().limit(3).noneMatch(cell -> cell.matches("(.*:)?-?\\d[\\d.,eE+-]*"));
  }

  private void add(BedLine line) {
    if (++lines > MOST_LINES) {
      throw new TooLargeException(name + " has more than " + MOST_LINES + " lines, the limit");
    }
    OnSequence.builder(sequences.add(line.name(), OnSequence::new).read, line.strand())
        .addAll(line.positions());
  }

  /** The sites on a sequence that the input has. */
  @Nullable OnSequence find(String sequence) {
    OnSequence sites = sequences.find(sequence);
    if (sites != null) {
      sites.found = true;
    }
    return sites;
  }

  /**
   * Reports each site that was never reached.
   *
   * @param inputNames says what the input calls its sequences, in case none matched
   * @param absent why a site is missed whose sequence was not found
   * @param outside why one is missed whose sequence was
   */
  void conclude(Remarks remarks, String inputNames, String absent, String outside)
      throws IOException {
    Examples names = sequences.examples();
    if (lines > 0 && sequences.values().stream().noneMatch(sites -> sites.found)) {
      throw new InputException(
          "no name in %s matches the input. It has %s; %s. Rename one side"
              .formatted(name, names, inputNames));
    }
    remarks.note(count(lines, "line") + " of " + name);
    if (titles.count() > 0) {
      remarks.note("taken for a title or header: " + titles);
    }
    for (OnSequence sites : sequences.values()) {
      for (Strand strand : Strand.values()) {
        Intervals missed = sites.missed(strand);
        for (int i = 0; i < missed.count(); i++) {
          String reason = sites.found ? outside : absent;
          remarks.unscored(sites.name, missed.start(i) + 1L, missed.end(i), strand, reason);
        }
      }
    }
  }
}
