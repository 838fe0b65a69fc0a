package org.methylstream.genome.report;

import java.io.IOException;
import org.methylstream.genome.Remarks;
import org.methylstream.sequence.Answer;

/** Turns a scan's answers into output. */
public interface Report {
  /** Does what any thread may do with an answer, and leaves the rest to be run in input order. */
  Step prepare(Answer answer);

  /** Writes whatever had to wait for the last answer. */
  default void finish(Remarks remarks) throws IOException {}

  @FunctionalInterface
  interface Step {
    void run() throws IOException;
  }
}
