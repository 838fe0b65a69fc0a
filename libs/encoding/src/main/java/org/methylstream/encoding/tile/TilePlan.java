package org.methylstream.encoding.tile;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.methylstream.encoding.Column;

/** The columns that a tile holds, and how to work them out. It is safe to share between threads. */
public final class TilePlan {
  final List<Column> columns;
  final Layout sliding;
  final Layout gathered;

  private TilePlan(int window, List<Column> columns) {
    this.columns = columns;
    this.sliding = Layout.sliding(window, columns);
    this.gathered = Layout.gathered(window, columns);
  }

  /** Hands every site to {@code action}, in order, a tile at a time. The tile is reused. */
  public void forEach(Inputs inputs, Consumer<Tile> action) {
    forEach(inputs, TrackKernels.forSites(inputs.size()), action);
  }

  void forEach(Inputs inputs, TrackKernels kernels, Consumer<Tile> action) {
    Tile tile = new Tile(this, inputs, kernels);
    while (tile.advance()) {
      action.accept(tile);
    }
  }

  /** Collects columns. One that is asked for twice is worked out once. */
  public static final class Builder {
    private final int window;
    private final Map<Column, Integer> indices = new LinkedHashMap<>();

    public Builder(int window) {
      this.window = window;
    }

    public int window() {
      return window;
    }

    /** Returns the index under which tiles will hold the column. */
    public int add(Column column) {
      return indices.computeIfAbsent(column, _ -> indices.size());
    }

    public TilePlan build() {
      return new TilePlan(window, List.copyOf(indices.keySet()));
    }
  }
}
