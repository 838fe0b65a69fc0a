package org.methylstream.genome;

import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Things by the name of a sequence, as another file may spell it: {@code chr9} is {@code 9}, {@code
 * chrM} is {@code MT}, and either side may leave out a version suffix or GENCODE's further fields.
 * Two different versions do not match, because NC_000009.11 and .12 are different assemblies.
 */
public final class Names<T> {
  private static final Pattern ACCESSION = Pattern.compile("ENS[A-Z]*\\d+|[NX][MR]_\\d+");

  private final Map<String, T> whole = new LinkedHashMap<>();

  /** Empty where several names shorten to the same. */
  private final Map<String, Optional<T>> shortened = new HashMap<>();

  private final Examples examples = new Examples();

  /** What this name already stands for, or else what {@code make} gives for it. */
  public T add(String name, Function<String, T> make) {
    String full = plain(name);
    T known = whole.get(full);
    if (known != null) {
      return known;
    }
    T made = make.apply(name);
    whole.put(full, made);
    examples.add(name);
    for (String form : List.of(firstField(full), unversioned(full))) {
      if (!form.equals(full)) {
        shortened.merge(form, Optional.of(made), (a, b) -> a.equals(b) ? a : Optional.empty());
      }
    }
    return made;
  }

  public @Nullable T find(String name) {
    String full = plain(name);
    for (String form : List.of(full, firstField(full), unversioned(full))) {
      T found = whole.get(form);
      if (found != null) {
        return found;
      }
    }
    return shortened.getOrDefault(full, Optional.empty()).orElse(null);
  }

  /** Also takes another version of an Ensembl or RefSeq transcript, for a caller who checks it. */
  public @Nullable T findAnyVersion(String name) {
    T found = find(name);
    String accession = unversioned(name);
    return found == null && ACCESSION.matcher(accession).matches() ? find(accession) : found;
  }

  /** In the order of adding. */
  public Collection<T> values() {
    return whole.values();
  }

  public Examples examples() {
    return examples;
  }

  private static String plain(String name) {
    boolean prefixed = name.length() > 3 && name.regionMatches(true, 0, "chr", 0, 3);
    String bare = prefixed ? name.substring(3) : name;
    return switch (bare.length() > 2 ? "" : bare.toUpperCase(Locale.ROOT)) {
      case "M", "MT" -> "MT";
      case "X", "Y" -> bare.toUpperCase(Locale.ROOT);
      default -> bare;
    };
  }

  /** A first field without a digit, as in {@code gi|42}, is a database's tag and names nothing. */
  private static String firstField(String name) {
    int bar = name.indexOf('|');
    return bar > 0 && name.chars().limit(bar).anyMatch(Character::isDigit)
        ? name.substring(0, bar)
        : name;
  }

  private static String unversioned(String name) {
    String field = firstField(name);
    int digits = field.length();
    while (digits > 0 && Character.isDigit(field.charAt(digits - 1))) {
      digits--;
    }
    return digits > 1 && digits < field.length() && field.charAt(digits - 1) == '.'
        ? field.substring(0, digits - 1)
        : field;
  }
}
