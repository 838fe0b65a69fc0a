package org.methylstream.learning.metrics;

import java.util.Locale;

/** The papers' metrics. A score of 0.5 or more predicts a site. */
public enum Metric {
  SEN,
  SPE,
  PRE,
  ACC,
  MCC,
  F1,
  AUC,
  /** Average precision. */
  AUPRC;

  public String label() {
    return name().toLowerCase(Locale.ROOT);
  }
}
