package org.methylstream.cli;

import org.methylstream.cli.models.DataCommand;
import org.methylstream.cli.models.EncodeCommand;
import org.methylstream.cli.models.EvaluateCommand;
import org.methylstream.cli.models.ModelsCommand;
import org.methylstream.cli.models.TrainCommand;
import org.methylstream.cli.predict.PredictCommand;
import org.methylstream.cli.serve.DeadLettersCommand;
import org.methylstream.cli.serve.DemoCommand;
import org.methylstream.cli.serve.ServeCommand;
import org.methylstream.sequence.InputException;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ScopeType;

/** The entry point. Exit status: 0 done, 1 bad input or failure, 2 bad usage. */
@Command(
    name = "methylstream",
    description = "Predicts RNA methylation sites from sequence.",
    mixinStandardHelpOptions = true,
    scope = ScopeType.INHERIT,
    subcommands = {
      PredictCommand.class,
      DemoCommand.class,
      ServeCommand.class,
      ModelsCommand.class,
      EncodeCommand.class,
      TrainCommand.class,
      EvaluateCommand.class,
      DataCommand.class,
      DeadLettersCommand.class
    })
public final class Main {
  private Main() {}

  public static void main(String[] args) {
    System.exit(commandLine().execute(args));
  }

  static CommandLine commandLine() {
    return new CommandLine(new Main())
        .setCaseInsensitiveEnumValuesAllowed(true)
        .setExecutionExceptionHandler(
            (failure, command, _) -> {
              if (!(failure instanceof InputException)) {
                throw failure;
              }
              command.getErr().println("methylstream: " + failure.getMessage());
              return 1;
            });
  }
}
