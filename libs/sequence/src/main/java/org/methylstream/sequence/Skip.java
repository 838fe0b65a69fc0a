package org.methylstream.sequence;

/** Why a site was not scored. */
public enum Skip {
  OFF_END("the window runs off the record"),
  AMBIGUOUS("the window holds a letter other than A, C, G, T or U"),
  /** Only for a named site: in a scan such a position is no site at all. */
  OTHER_BASE("the model does not score this base");

  private final String reason;

  Skip(String reason) {
    this.reason = reason;
  }

  public String reason() {
    return reason;
  }
}
