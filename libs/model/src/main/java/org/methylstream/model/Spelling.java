package org.methylstream.model;

import static java.util.Comparator.comparingDouble;

import java.util.Collection;
import java.util.HashSet;
import java.util.Locale;
import java.util.Set;

/** Helps with a mistyped name. */
public final class Spelling {
  private static final double CLOSE = 0.5;

  private Spelling() {}

  /** The end of an error message: the nearest name if one is close, and all the names. */
  public static String hint(String typed, Collection<String> names) {
    String guess =
        names.stream()
            .max(comparingDouble(name -> likeness(typed, name)))
            .filter(name -> likeness(typed, name) >= CLOSE)
            .map(name -> "; did you mean '" + name + "'? Choose from ")
            .orElse("; choose from ");
    return names.isEmpty() ? "" : guess + String.join(", ", names);
  }

  /** Dice's coefficient on pairs of letters. */
  private static double likeness(String a, String b) {
    Set<String> shared = pairs(a);
    Set<String> other = pairs(b);
    int total = shared.size() + other.size();
    shared.retainAll(other);
    return 2.0 * shared.size() / total;
  }

  private static Set<String> pairs(String name) {
    String letters = " " + name.toLowerCase(Locale.ROOT).replaceAll("[-_ ]", "") + " ";
    Set<String> pairs = new HashSet<>();
    for (int i = 1; i < letters.length(); i++) {
      pairs.add(letters.substring(i - 1, i + 1));
    }
    return pairs;
  }
}
