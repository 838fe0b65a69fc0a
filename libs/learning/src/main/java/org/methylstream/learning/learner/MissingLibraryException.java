package org.methylstream.learning.learner;

import org.methylstream.sequence.InputException;

/** A learner's native library does not load on this platform. */
public final class MissingLibraryException extends InputException {
  private static final long serialVersionUID = 1;

  MissingLibraryException(String library, String learners, Throwable cause) {
    super(
        "%s does not load on %s %s, and the learners %s need it (%s). Install OpenMP (libgomp1 on Debian, libomp on macOS), or copy the recipe and use oblivious-trees or gradient-boosting in their place. The compact recipe and all scoring need no native library"
            .formatted(
                library,
                System.getProperty("os.name"),
                System.getProperty("os.arch"),
                learners,
                cause.getMessage()),
        cause);
  }
}
