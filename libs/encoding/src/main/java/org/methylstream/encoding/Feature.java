package org.methylstream.encoding;

import java.util.Arrays;
import java.util.function.IntToDoubleFunction;
import org.methylstream.sequence.InputException;

/**
 * One named number of an encoding.
 *
 * @param values the feature's value at each level of its column. They never fall as the level
 *     rises, except where the column is a single token.
 */
public record Feature(String name, Column column, double[] values) {

  /** A feature whose value is a function of a sum. */
  static Feature ofSum(String name, Column.Sum sum, IntToDoubleFunction value) {
    if (sum.levels() > Column.MAX_LEVELS) {
      throw new InputException("the window is too long for the feature " + name + "; shorten it");
    }
    double[] values = new double[sum.levels()];
    Arrays.setAll(values, value);
    return new Feature(name, sum, values);
  }

  /** The share of the sum's positions that its weights count. */
  static Feature frequency(String name, Column.Sum sum) {
    return ofSum(name, sum, level -> (double) level / sum.count());
  }

  /** The feature's rank at each level of its column. Trees split on ranks. */
  public int[] ranks() {
    int[] ranks = new int[values.length];
    if (isToken()) {
      double[] distinct = Arrays.stream(values).sorted().distinct().toArray();
      Arrays.setAll(ranks, level -> Arrays.binarySearch(distinct, values[level]));
    } else {
      Arrays.setAll(ranks, level -> level);
    }
    return ranks;
  }

  /** The column whose level is this feature's rank. */
  public Column rankColumn() {
    if (!isToken()) {
      return column;
    }
    Column.Sum sum = (Column.Sum) column;
    int[] ranks = ranks();
    Weights ranked = Weights.of(sum.track(), token -> ranks[sum.weights().get(token)]);
    return new Column.Sum(sum.track(), ranked, sum.from(), 1, 1);
  }

  private boolean isToken() {
    return column instanceof Column.Sum sum && sum.count() == 1;
  }
}
