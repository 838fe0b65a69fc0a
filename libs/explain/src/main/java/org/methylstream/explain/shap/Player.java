package org.methylstream.explain.shap;

import java.util.regex.Pattern;
import org.methylstream.encoding.Column;
import org.methylstream.encoding.Feature;
import org.methylstream.sequence.Bases;

/**
 * What gets a share of an output: a feature, or the bases at one place. Places count from the site.
 *
 * @param bases how many bases its value spells, as a base-4 number; 0 if it is a plain number
 */
public record Player(String name, int bases) {
  /** How an encoding ends the name of a feature that looks at a part of the window. */
  private static final Pattern PLACE = Pattern.compile("_\\d+(\\D+\\d+)?$");

  public static Player of(String encoding, Feature feature, int window) {
    String stem = PLACE.matcher(feature.name()).replaceFirst("");
    String name =
        switch (feature.column()) {
          case Column.Sum sum when !stem.equals(feature.name()) ->
              stem + (sum.count() == 1 ? " at " : " in ") + stretch(sum, window);
          case Column.Seen seen -> stem + " at " + stretch(seen.position(), 1, window);
          default -> feature.name();
        };
    return new Player(name + " (" + encoding + ")", 0);
  }

  static Player ofBases(int from, int length, int window) {
    return new Player(stretch(from, length, window), length);
  }

  private static String stretch(Column.Sum sum, int window) {
    return stretch(sum.from(), sum.count() + sum.track().k() - 1, window);
  }

  static String stretch(int from, int length, int window) {
    String first = offset(from - window / 2);
    return length == 1 ? first : first + ".." + offset(from + length - 1 - window / 2);
  }

  private static String offset(int offset) {
    return (offset > 0 ? "+" : "") + offset;
  }

  /** Its name where it has this value, which says what the bases are. */
  public String nameWith(double value) {
    return bases == 0 ? name : Bases.spell((int) value, bases) + " at " + name;
  }
}
