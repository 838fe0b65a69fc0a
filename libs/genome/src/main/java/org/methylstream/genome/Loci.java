package org.methylstream.genome;

import java.util.concurrent.ConcurrentNavigableMap;
import java.util.concurrent.ConcurrentSkipListMap;
import org.jspecify.annotations.Nullable;

/**
 * The loci of the records under way, by their number. A scanner, which may be far away, gives back
 * only that number. One thread enters records; any may look them up.
 */
public final class Loci {
  private final ConcurrentNavigableMap<Long, Locus> loci = new ConcurrentSkipListMap<>();
  private long records;

  /** Enters the next record, which may have no locus. */
  public void enter(@Nullable Locus locus) {
    if (locus != null) {
      loci.put(records, locus);
    }
    records++;
  }

  public @Nullable Locus get(long record) {
    return loci.get(record);
  }

  public void forgetBefore(long record) {
    loci.headMap(record).clear();
  }

  public Cursor cursor() {
    return new Cursor();
  }

  /** Looks up the records of rows in order, once for each run of one record. For one thread. */
  public final class Cursor {
    private long last = -1;
    private @Nullable Locus locus;

    private Cursor() {}

    public @Nullable Locus get(long record) {
      if (record != last) {
        last = record;
        locus = loci.get(record);
      }
      return locus;
    }
  }
}
