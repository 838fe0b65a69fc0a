package org.methylstream.sequence;

/** What becomes of a site whose window runs off its record. */
public enum Edges {
  SKIP,
  /** Score it, with the record mirrored at its end to fill the window. */
  PAD
}
