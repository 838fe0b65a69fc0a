package org.methylstream.genome.variants;

import static java.util.Comparator.comparingLong;
import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.methylstream.sequence.Row;

/**
 * One site under one model, before and after a variant. A row is null where that allele has a base
 * that the model does not score; never both.
 */
record Change(@Nullable Row ref, @Nullable Row alt) {
  enum Effect {
    CREATED,
    DESTROYED,
    /** The variant is at the site, and one modification's call gives way to another's. */
    REPLACED,
    NONE;

    final String label = name().toLowerCase(Locale.ROOT);
  }

  /** Pairs up the rows of an {@link Edit.Pair}, which has its reference's first. */
  static List<Change> of(List<Row> rows) {
    Map<Row, Change> bySite = new TreeMap<>(comparingLong(Row::position).thenComparing(Row::model));
    for (Row row : rows) {
      Change alone = row.record() % 2 == 0 ? new Change(row, null) : new Change(null, row);
      bySite.merge(row, alone, (first, second) -> new Change(first.ref, second.alt));
    }
    return List.copyOf(bySite.values());
  }

  /** The reference's row, if there is one. */
  Row site() {
    return ref != null ? ref : requireNonNull(alt);
  }

  Effect effect() {
    if (ref == null || !ref.call()) {
      return alt != null && alt.call() ? Effect.CREATED : Effect.NONE;
    }
    if (alt == null || !alt.call()) {
      return Effect.DESTROYED;
    }
    return ref.modification().equals(alt.modification()) ? Effect.NONE : Effect.REPLACED;
  }
}
