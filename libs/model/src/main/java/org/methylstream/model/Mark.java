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

  static boolean isScored(byte code) {
    return code >= PASS.ordinal() && code <= EDGE.ordinal();
  }

  byte code() {
    return (byte) ordinal();
  }
}
