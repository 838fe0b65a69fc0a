package org.methylstream.encoding.tile;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.methylstream.encoding.FittedEncoding;
import org.methylstream.encoding.Windows;

/**
 * All that columns are worked out from.
 *
 * @param ready for each source of {@link org.methylstream.encoding.Column.Ready} columns, their
 *     levels, one column after another
 */
public record Inputs(Windows windows, Map<String, byte[]> ready) {

  public static Inputs encode(Windows windows, List<FittedEncoding> encodings) {
    Map<String, byte[]> ready = new HashMap<>();
    encodings.forEach(encoding -> ready.put(encoding.name(), encoding.ready(windows)));
    return new Inputs(windows, ready);
  }

  /** Sites that have ready columns and no bases. */
  public static Inputs ofColumns(String source, byte[] columns, int size) {
    return new Inputs(new Windows(0, new byte[0], new int[size]), Map.of(source, columns));
  }

  /** The sites from {@code from} up to {@code to}. */
  public Inputs range(int from, int to) {
    Map<String, byte[]> part = new HashMap<>();
    ready.forEach(
        (source, levels) -> {
          int columns = levels.length / size();
          byte[] kept = new byte[columns * (to - from)];
          for (int column = 0; column < columns; column++) {
            System.arraycopy(levels, column * size() + from, kept, column * (to - from), to - from);
          }
          part.put(source, kept);
        });
    return new Inputs(windows.select(IntStream.range(from, to).toArray()), part);
  }

  public int size() {
    return windows.size();
  }
}
