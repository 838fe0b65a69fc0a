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
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ScopeType;

/** The entry point. Exit status: 0 done, 1 bad input or failure, 2 bad usage. */
@Command(
    name = "methylstream",
    description = "Predicts RNA methylation sites from sequence.",
    mixinStandardHelpOptions = true,
    versionProvider = Main.Version.class,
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
      DeadLettersCommand.class,
      CompletionCommand.class
    })
public final class Main {
  private Main() {}

  public static void main(String[] args) {
    int status;
    try {
      status = commandLine().execute(args);
    } catch (OutOfMemoryError _) {
      status = Failures.ofMemory();
    }
    System.exit(status);
  }

  /** The whole command line, ready to execute. */
  public static CommandLine commandLine() {
    CommandLine commandLine = new CommandLine(new Main());
    // Set here, since the annotation would hand them down to commands that have no examples.
    commandLine
        .getCommandSpec()
        .usageMessage()
        .footerHeading("%nExamples:%n")
        .footer(
            "  methylstream demo",
            "  methylstream predict examples/transcripts.fa",
            "  methylstream predict --help");
    return commandLine
        .setCaseInsensitiveEnumValuesAllowed(true)
        .setExpandAtFiles(false)
        .setParameterExceptionHandler((failure, _) -> Failures.ofUsage(failure))
        .setExecutionExceptionHandler(
            (failure, command, _) -> Failures.ofExecution(failure, command));
  }

  static final class Version implements CommandLine.IVersionProvider {
    @Override
    public String[] getVersion() {
      return new String[] {"methylstream " + Main.class.getPackage().getImplementationVersion()};
    }
  }
}
