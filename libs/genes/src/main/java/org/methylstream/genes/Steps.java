package org.methylstream.genes;

/** Hears how a long run is getting on. {@link #advance} may come from any thread. */
public interface Steps {
  Steps UNHEARD =
      new Steps() {
        @Override
        public void start(String stage, int steps) {}

        @Override
        public void advance() {}
      };

  void start(String stage, int steps);

  void advance();
}
