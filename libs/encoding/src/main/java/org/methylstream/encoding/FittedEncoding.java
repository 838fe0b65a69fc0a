package org.methylstream.encoding;

import java.util.List;
import java.util.Optional;

/** An encoding for one window length, with what it took from the training windows. */
public final class FittedEncoding {
  private final String name;
  private final Encoding encoding;
  private final double[] state;
  private final List<Feature> features;

  public FittedEncoding(String name, int window, double[] state) {
    this.name = name;
    this.encoding = Encodings.get(name);
    this.state = state;
    this.features = encoding.features(window, state);
  }

  public static FittedEncoding fit(String name, Windows windows, boolean[] labels, long seed) {
    double[] state =
        switch (Encodings.get(name)) {
          case Encoding.Trained trained -> trained.fit(windows, labels, seed);
          case Measure measure -> measure.levels(windows);
          default -> new double[0];
        };
    return new FittedEncoding(name, windows.length(), state);
  }

  /**
   * Some of a model's encodings, in the order of their names.
   *
   * @throws IllegalArgumentException if one is missing
   */
  public static List<FittedEncoding> named(List<String> names, List<FittedEncoding> among) {
    return names.stream()
        .map(
            name ->
                among.stream()
                    .filter(encoding -> encoding.name.equals(name))
                    .findFirst()
                    .orElseThrow(() -> new IllegalArgumentException("it lacks an encoding")))
        .toList();
  }

  public static List<Feature> concatenate(List<FittedEncoding> encodings) {
    return encodings.stream().flatMap(encoding -> encoding.features.stream()).toList();
  }

  public String name() {
    return name;
  }

  public double[] state() {
    return state;
  }

  public List<Feature> features() {
    return features;
  }

  /** How many of its columns are {@link Column.Ready}. */
  public int readyColumns() {
    return encoding instanceof Measure ? features.size() : 0;
  }

  /** The levels of its {@link Column.Ready} columns, one column after another. */
  public byte[] ready(Windows windows) {
    return encoding instanceof Measure measure ? measure.columns(windows, features) : new byte[0];
  }

  /** Each window's features before their rounding to levels, if the encoding rounds them. */
  public Optional<double[][]> unrounded(Windows windows) {
    return encoding instanceof Measure measure
        ? Optional.of(measure.measureAll(windows))
        : Optional.empty();
  }
}
