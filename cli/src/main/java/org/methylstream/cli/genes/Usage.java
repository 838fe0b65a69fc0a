package org.methylstream.cli.genes;

import picocli.CommandLine;
import picocli.CommandLine.ParameterException;

/** Refuses options that make no sense, as bad usage. */
record Usage(CommandLine command) {
  void requireWithin(String option, double value, int least, int most) {
    if (!(value >= least && value <= most)) {
      throw new ParameterException(command, "%s takes %s to %s".formatted(option, least, most));
    }
  }

  /** Fails if one of the options was given, since without {@code needed} it would do nothing. */
  void refuseWithout(String needed, String... options) {
    for (String option : options) {
      if (command.getParseResult().hasMatchedOption(option)) {
        throw new ParameterException(command, option + " needs " + needed);
      }
    }
  }
}
