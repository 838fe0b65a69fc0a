package org.methylstream.genes;

/** Hears how a long run is getting on. {@link #advance} may come from any thread. */
public interface Steps {
  void start(String stage, int steps);

  void advance();
}
