package org.methylstream.model.kernel;

import static org.methylstream.model.kernel.Shapes.require;

import com.google.protobuf.ByteString;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Queue;

/**
 * The training sites that a form measures against.
 *
 * @param levels one column after another
 */
record References(ByteString levels, int count) {
  References {
    require(count > 0 && levels.size() % count == 0, "the references");
  }

  int columns() {
    return levels.size() / count;
  }

  int level(int column, int reference) {
    return Byte.toUnsignedInt(levels.byteAt(column * count + reference));
  }

  /**
   * Gives each of the others a place of its own: that of an equal one of these if one is left, or
   * else the next after them.
   */
  int[] place(References others) {
    require(others.columns() == columns(), "the references");
    Map<ByteString, Queue<Integer>> free = new HashMap<>();
    for (int reference = 0; reference < count; reference++) {
      free.computeIfAbsent(site(reference), _ -> new ArrayDeque<>(1)).add(reference);
    }
    int[] places = new int[others.count];
    int next = count;
    for (int other = 0; other < places.length; other++) {
      Queue<Integer> equal = free.get(others.site(other));
      places[other] = equal == null || equal.isEmpty() ? next++ : equal.remove();
    }
    return places;
  }

  /** These, and the others in their {@link #place places}. */
  References with(References others, int[] places) {
    int total = Math.max(count, Arrays.stream(places).max().orElseThrow() + 1);
    byte[] all = new byte[Math.multiplyExact(columns(), total)];
    for (int column = 0; column < columns(); column++) {
      levels.substring(column * count, (column + 1) * count).copyTo(all, column * total);
      for (int other = 0; other < places.length; other++) {
        all[column * total + places[other]] = (byte) others.level(column, other);
      }
    }
    return new References(ByteString.copyFrom(all), total);
  }

  private ByteString site(int reference) {
    byte[] site = new byte[columns()];
    for (int column = 0; column < site.length; column++) {
      site[column] = (byte) level(column, reference);
    }
    return ByteString.copyFrom(site);
  }
}
