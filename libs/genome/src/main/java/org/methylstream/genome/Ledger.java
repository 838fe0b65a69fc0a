package org.methylstream.genome;

import java.util.concurrent.ConcurrentNavigableMap;
import java.util.concurrent.ConcurrentSkipListMap;
import org.jspecify.annotations.Nullable;

/**
 * What is known of the records under way, by their number. A scanner, which may be far away, gives
 * back only that number. One thread enters records; any may look them up.
 */
public final class Ledger<T> {
  private final ConcurrentNavigableMap<Long, T> entries = new ConcurrentSkipListMap<>();
  private long records;

  /** Enters the next record, of which nothing need be known. */
  public void enter(@Nullable T entry) {
    if (entry != null) {
      entries.put(records, entry);
    }
    records++;
  }

  public @Nullable T get(long record) {
    return entries.get(record);
  }

  public void forgetBefore(long record) {
    entries.headMap(record).clear();
  }

  public Cursor cursor() {
    return new Cursor();
  }

  /** Looks up the records of rows in order, once for each run of one record. For one thread. */
  public final class Cursor {
    private long last = -1;
    private @Nullable T entry;

    private Cursor() {}

    public @Nullable T get(long record) {
      if (record != last) {
        last = record;
        entry = entries.get(record);
      }
      return entry;
    }
  }
}
