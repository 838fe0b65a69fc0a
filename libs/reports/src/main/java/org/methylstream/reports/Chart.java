package org.methylstream.reports;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * How to draw a {@link Sheet}: a kind of chart, and the columns that it reads. Categories and
 * series appear in the order of the rows. The drawing itself is done by charts.js.
 */
public final class Chart {
  private final Map<String, Object> settings = new LinkedHashMap<>();

  private Chart(String kind, String x, String y) {
    set("kind", kind).set("x", x).set("y", y);
  }

  public static Chart lines(String x, String y) {
    return new Chart("lines", x, y);
  }

  public static Chart points(String x, String y) {
    return new Chart("points", x, y);
  }

  /** Horizontal bars from zero, one line for each category. */
  public static Chart bars(String value, String category) {
    return new Chart("bars", value, category);
  }

  /** Dots in place of bars, for values whose differences are small beside their size. */
  public static Chart dots(String value, String category) {
    return bars(value, category).set("dots", true);
  }

  /** Upright bars, as of a histogram. */
  public static Chart columns(String category, String value) {
    return new Chart("columns", category, value);
  }

  public static Chart heatMap(String x, String y, String value, String valueTitle) {
    return new Chart("heatMap", x, y).set("value", value).set("valueTitle", valueTitle);
  }

  /** A line of points for each category, as in a SHAP summary. Shades run from 0 to 1. */
  public static Chart swarm(String value, String category, String shade, String shadeTitle) {
    return new Chart("swarm", value, category).set("shade", shade).set("valueTitle", shadeTitle);
  }

  /**
   * Bases or k-mers at positions from {@code -flank} to {@code flank}; below the line if negative.
   */
  public static Chart logo(String position, String height, String letters, int flank) {
    return new Chart("logo", position, height).set("letters", letters).xRange(-flank, flank).wide();
  }

  /**
   * A row for each node, with its neighbours' names set apart by bars. A node is round where the
   * column {@code round} says yes, and else a diamond.
   */
  public static Chart network(String node, String neighbours, String community, String round) {
    return new Chart("network", node, neighbours).series(community).label(round).wide();
  }

  /** A heat map of many columns, with values from -1 to 1. Its first line marks a class. */
  public static Chart clusters(String x, String y, String value) {
    return new Chart("clusters", x, y).set("value", value).wide();
  }

  /** The axes' titles. An empty one is left out. */
  public Chart titles(String x, String y) {
    return set("xTitle", x).set("yTitle", y);
  }

  /** A colour and a legend entry for each value of the column. */
  public Chart series(String column) {
    return set("series", column);
  }

  /** Error bars, on lines, points, bars, dots and columns. */
  public Chart interval(String low, String high) {
    return set("low", low).set("high", high);
  }

  /** Text beside each point, or in each cell of a heat map. */
  public Chart label(String column) {
    return set("label", column);
  }

  public Chart xRange(double from, double to) {
    return set("xRange", List.of(from, to));
  }

  public Chart yRange(double from, double to) {
    return set("yRange", List.of(from, to));
  }

  public Chart logX() {
    return set("logX", true);
  }

  /** Both axes from 0 to 1, with the line on which they are equal. */
  public Chart diagonal() {
    return xRange(0, 1).yRange(0, 1).set("diagonal", true);
  }

  /** Takes the report's whole width, where others stand in pairs. */
  public Chart wide() {
    return set("wide", true);
  }

  private Chart set(String name, Object value) {
    settings.put(name, value);
    return this;
  }

  Map<String, Object> settingsFor(Sheet sheet) {
    Stream.of("x", "y", "value", "shade", "letters", "series", "low", "high", "label")
        .filter(settings::containsKey)
        .map(channel -> String.valueOf(settings.get(channel)))
        .filter(column -> !sheet.columns().contains(column))
        .findFirst()
        .ifPresent(
            column -> {
              throw new IllegalArgumentException(column + " is not among " + sheet.columns());
            });
    return new LinkedHashMap<>(settings);
  }
}
