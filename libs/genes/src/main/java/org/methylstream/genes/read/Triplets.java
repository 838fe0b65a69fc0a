package org.methylstream.genes.read;

import it.unimi.dsi.fastutil.floats.FloatArrayList;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.List;

/** A source's values as they are read: a row for each identifier, and a column for each feature. */
public final class Triplets {
  public static final int MOST_IDENTIFIERS = 500_000;
  public static final int MOST_FEATURES = 2_000_000;
  public static final int MOST_VALUES = 500_000_000;

  private final TextTable table;
  private final Names identifiers = new Names();
  private final Names features = new Names();
  private final IntArrayList rows = new IntArrayList();
  private final IntArrayList columns = new IntArrayList();
  private final FloatArrayList values = new FloatArrayList();
  private final List<String> textColumns = new ArrayList<>();

  Triplets(TextTable table) {
    this.table = table;
  }

  int row(String identifier) {
    return within(identifiers.number(identifier), MOST_IDENTIFIERS, "genes");
  }

  int column(String feature) {
    return within(features.number(feature), MOST_FEATURES, "features");
  }

  /** Zero and a missing value are both no value. */
  void add(int row, int column, double value) {
    if (value != 0 && !Double.isNaN(value)) {
      within(values.size(), MOST_VALUES, "values other than 0");
      rows.add(row);
      columns.add(column);
      values.add((float) Math.copySign(Math.max(Math.abs(value), Float.MIN_VALUE), value));
    }
  }

  private int within(int index, int limit, String what) {
    if (index >= limit) {
      throw table.error("the file has more than %s %s, the limit".formatted(limit, what));
    }
    return index;
  }

  public List<String> identifiers() {
    return identifiers.list();
  }

  public List<String> features() {
    return features.list();
  }

  /** The columns of a table that were passed over, since they hold labels and not values. */
  public List<String> textColumns() {
    return textColumns;
  }

  public int size() {
    return values.size();
  }

  public int rowAt(int index) {
    return rows.getInt(index);
  }

  public int columnAt(int index) {
    return columns.getInt(index);
  }

  public float valueAt(int index) {
    return values.getFloat(index);
  }
}
