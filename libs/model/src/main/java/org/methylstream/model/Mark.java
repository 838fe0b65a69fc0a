package org.methylstream.model;

import org.jspecify.annotations.Nullable;
import org.methylstream.sequence.Filter;
import org.methylstream.sequence.Skip;

/**
 * What a base of a chunk is to a model. Queued messages hold the ordinals, so their order is fixed.
 */
enum Mark {
  /** No site: it only belongs to other sites' windows. */
  CONTEXT(null, null),
  PASS(Filter.PASS, null),
  ADAPTER(Filter.ADAPTER, null),
  EDGE(Filter.EDGE, null),
  OFF_END(null, Skip.OFF_END),
  AMBIGUOUS(null, Skip.AMBIGUOUS),
  OTHER_BASE(null, Skip.OTHER_BASE);

  private static final Mark[] ALL = values();
  private static final int SCORED = 1 << PASS.code() | 1 << ADAPTER.code() | 1 << EDGE.code();

  /** Set where the site is scored. */
  final @Nullable Filter filter;

  /** Set where it is not. */
  final @Nullable Skip skip;

  Mark(@Nullable Filter filter, @Nullable Skip skip) {
    this.filter = filter;
    this.skip = skip;
  }

  static Mark of(byte code) {
    return ALL[code];
  }

  /**
   * 1 for a scored site, else 0. It has no branch, since which bases are sites is as good as
   * random.
   */
  static int countScored(byte code) {
    return (SCORED >> code) & 1;
  }

  byte code() {
    return (byte) ordinal();
  }
}
