package org.methylstream.genome;

import java.util.ArrayList;
import java.util.List;
import org.methylstream.sequence.InputException;

/** Counts names, and keeps the first few for a message. */
public final class Examples {
  private static final int SHOWN = 3;

  private final List<String> first = new ArrayList<>();
  private long count;

  public void add(String name) {
    if (count++ < SHOWN) {
      first.add(InputException.quote(name));
    }
  }

  public long count() {
    return count;
  }

  @Override
  public String toString() {
    return count == 0 ? "none" : String.join(", ", first) + (count > SHOWN ? ", ..." : "");
  }
}
