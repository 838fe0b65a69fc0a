package org.methylstream.cli.serve;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toMap;

import java.io.IOException;
import java.net.InetAddress;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.methylstream.messages.KafkaAccess;
import org.methylstream.model.ModelCatalogue;
import org.methylstream.sequence.InputException;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

@Command(
    name = "serve",
    description = "Runs the four services and a Kafka broker until Ctrl-C.",
    sortOptions = false)
public final class ServeCommand implements Callable<Integer> {
  private static final int KAFKA_PORT = 9092;

  @Spec private @Nullable CommandSpec command;

  @Option(
      names = "--port",
      paramLabel = "PORT",
      description = "The gateway's port. Default: ${DEFAULT-VALUE}.")
  private int port = 8080;

  @Option(
      names = "--host",
      paramLabel = "ADDRESS",
      description =
          "Where the gateway listens. Default: loopback. Any other needs METHYLSTREAM_TOKEN.")
  private InetAddress host = InetAddress.getLoopbackAddress();

  @Option(
      names = "--kafka-port",
      paramLabel = "PORT",
      description = "The built-in broker's port, on loopback. Default: " + KAFKA_PORT + ".")
  private @Nullable Integer kafkaPort;

  @Option(
      names = "--data-dir",
      paramLabel = "DIR",
      description =
          "Where the built-in broker keeps queues and jobs. Default: ~/.methylstream/kafka-PORT.")
  private @Nullable Path dataDir;

  @Option(
      names = "--models",
      paramLabel = "DIR",
      description = "Also serve the model files in this folder, as they come and go.")
  private @Nullable Path models;

  @Option(
      names = "--kafka",
      paramLabel = "HOST:PORT",
      description = "Use this cluster, and start no broker.")
  private @Nullable String brokers;

  @Mixin private KafkaOptions kafka = new KafkaOptions();

  @Override
  public Integer call() throws IOException, InterruptedException {
    CommandLine line = requireNonNull(command).commandLine();
    if (brokers == null ? kafka.hasConfig() : kafkaPort != null || dataDir != null) {
      throw new ParameterException(
          line,
          "--kafka and --kafka-config are for an existing cluster, and --kafka-port and --data-dir for the built-in broker");
    }
    int gatewayPort = Ports.claim(host, port, "--port");
    Map<String, String> settings =
        new HashMap<>(brokers == null ? builtInBroker(gatewayPort) : cluster(brokers));
    settings.put("METHYLSTREAM_TOPICS_PREFIX", kafka.topics().prefix());
    if (models != null) {
      if (!Files.isDirectory(models)) {
        throw new InputException("--models: " + models + " is not a folder");
      }
      settings.put(
          "METHYLSTREAM_MODELS_FOLDERS",
          Stream.of(ModelCatalogue.shipped().folder(), models)
              .map(folder -> folder.toAbsolutePath().toString().replace(",", "\\,"))
              .collect(joining(",")));
    }
    try (Standalone services = new Standalone(host, gatewayPort, settings)) {
      Runtime.getRuntime().addShutdownHook(new Thread(services::close));
      line.getErr()
          .printf(
              "methylstream is ready at %s, with Kafka at %s. Ctrl-C stops it.%n",
              services.awaitReady(), settings.get("KAFKA_BOOTSTRAP_SERVERS"))
          .flush();
      return services.awaitExit() == 0 ? 0 : 1;
    }
  }

  private Map<String, String> builtInBroker(int gatewayPort) throws IOException {
    int claimed =
        Ports.claim(
            InetAddress.getLoopbackAddress(),
            requireNonNullElse(kafkaPort, KAFKA_PORT),
            "--kafka-port");
    if (claimed == gatewayPort) {
      throw new InputException("the gateway and the broker cannot both have port " + claimed);
    }
    Path folder =
        dataDir != null
            ? dataDir.resolve("kafka")
            : home().resolve(".methylstream", "kafka-" + claimed);
    // It holds users' sequences.
    Files.createDirectories(
        folder, PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rwx------")));
    try (FileChannel brokersLock =
        FileChannel.open(
            folder.resolve(".lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
      if (brokersLock.tryLock() == null) {
        throw new InputException(
            "another broker is using " + folder + "; choose another folder with --data-dir");
      }
    }
    return Standalone.withBroker(folder, claimed);
  }

  private Map<String, String> cluster(String address) {
    KafkaAccess access = kafka.access(address);
    access.requireAnswer();
    return access.settings().entrySet().stream()
        .collect(
            toMap(
                setting -> "KAFKA_" + setting.getKey().toUpperCase(Locale.ROOT).replace('.', '_'),
                setting -> setting.getValue().toString()));
  }

  /** A service account's own home may not exist, and then HOME says where it may write. */
  private static Path home() {
    Path own = Path.of(System.getProperty("user.home"));
    return Files.isDirectory(own)
        ? own
        : Path.of(System.getenv().getOrDefault("HOME", own.toString()));
  }
}
