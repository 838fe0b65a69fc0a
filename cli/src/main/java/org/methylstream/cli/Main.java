package org.methylstream.cli;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.function.Predicate;
import org.methylstream.cli.explain.ExplainCommand;
import org.methylstream.cli.genes.GenesCommand;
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
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ScopeType;

/** The entry point. Exit status: 0 done, 1 bad input or failure, 2 bad usage. */
@Command(
    name = "methylstream",
    description = "Predicts RNA methylation sites from sequence.",
    mixinStandardHelpOptions = true,
    versionProvider = Main.Version.class,
    scope = ScopeType.INHERIT)
public final class Main {
  private static final List<Class<?>> COMMANDS =
      List.of(
          PredictCommand.class,
          ExplainCommand.class,
          DemoCommand.class,
          ServeCommand.class,
          ModelsCommand.class,
          EncodeCommand.class,
          TrainCommand.class,
          EvaluateCommand.class,
          GenesCommand.class,
          DataCommand.class,
          DeadLettersCommand.class,
          CompletionCommand.class);

  private Main() {}

  public static void main(String[] args) {
    int status;
    try {
      status = commandLine(List.of(args)::contains).execute(args);
    } catch (OutOfMemoryError _) {
      status = Failures.ofMemory();
    }
    System.exit(status);
  }

  /** The whole command line, ready to execute. */
  public static CommandLine commandLine() {
    return commandLine(_ -> true);
  }

  /** Reading every command's options would slow each start, so the rest are only listed. */
  private static CommandLine commandLine(Predicate<String> isWanted) {
    CommandLine commandLine = new CommandLine(new Main());
    for (Class<?> type : COMMANDS) {
      Command command = requireNonNull(type.getAnnotation(Command.class));
      commandLine.addSubcommand(
          command.name(), isWanted.test(command.name()) ? type : listing(command));
    }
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

  private static CommandSpec listing(Command command) {
    CommandSpec listing = CommandSpec.create();
    listing.usageMessage().header(command.header()).description(command.description());
    return listing;
  }

  static final class Version implements CommandLine.IVersionProvider {
    @Override
    public String[] getVersion() {
      return new String[] {"methylstream " + Main.class.getPackage().getImplementationVersion()};
    }
  }
}
