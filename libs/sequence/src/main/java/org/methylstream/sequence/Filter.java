package org.methylstream.sequence;

/** Why a scored site may not be called. */
public enum Filter {
  PASS("PASS"),
  /** The bases after the site resemble the sequencing adapter that the model has learnt. */
  ADAPTER("adapter"),
  /** The window runs off the record and was padded. */
  EDGE("edge");

  private final String label;

  Filter(String label) {
    this.label = label;
  }

  public String label() {
    return label;
  }
}
