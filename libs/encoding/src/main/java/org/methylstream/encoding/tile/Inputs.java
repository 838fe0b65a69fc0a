package org.methylstream.encoding.tile;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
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

  public int size() {
    return windows.size();
  }
}
