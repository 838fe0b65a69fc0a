package org.methylstream.genes.rank;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.random.RandomGenerator;

/** Some settings of a learner, each with the values to try. */
record Grid(List<Map<String, Double>> points) {
  static final Grid DEFAULTS = new Grid(List.of(Map.of()));

  /** Every point so far with every one of these values. */
  Grid by(String setting, double... values) {
    List<Map<String, Double>> product = new ArrayList<>();
    for (Map<String, Double> point : points) {
      for (double value : values) {
        product.add(new TreeMap<>(point));
        product.getLast().put(setting, value);
      }
    }
    return new Grid(product);
  }

  /** At most {@code count} of the points, drawn without repeats. */
  Grid draw(int count, RandomGenerator random) {
    List<Map<String, Double>> shuffled = new ArrayList<>(points);
    Collections.shuffle(shuffled, random);
    return new Grid(shuffled.subList(0, Math.min(count, shuffled.size())));
  }
}
