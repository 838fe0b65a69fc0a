package org.methylstream.sequence;

/** Counts of sites: those scored, those skipped for each {@link Skip} reason, and the calls. */
public record Tally(long scored, long offEnd, long ambiguous, long otherBase, long calls) {
  public static final Tally NONE = new Tally(0, 0, 0, 0, 0);

  public long skipped() {
    return offEnd + ambiguous + otherBase;
  }

  public Tally plus(Tally other) {
    return new Tally(
        scored + other.scored,
        offEnd + other.offEnd,
        ambiguous + other.ambiguous,
        otherBase + other.otherBase,
        calls + other.calls);
  }
}
