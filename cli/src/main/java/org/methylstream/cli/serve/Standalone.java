package org.methylstream.cli.serve;

import java.io.IOException;
import java.io.InputStream;
import java.lang.management.ManagementFactory;
import java.net.Inet6Address;
import java.net.InetAddress;
import java.net.Proxy;
import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.methylstream.sequence.InputException;

/**
 * The four services as a child process. Quarkus needs a JVM of its own, and the other commands
 * start faster without it.
 */
final class Standalone implements AutoCloseable {
  private static final Duration PAUSE = Duration.ofMillis(50);

  private static final Duration LONGEST_STOP = Duration.ofSeconds(40);

  private final Process process;
  private final URI address;

  /**
   * @param settings by their names as environment variables, which other users cannot see
   */
  Standalone(InetAddress host, int port, Map<String, String> settings) throws IOException {
    InetAddress reachable = host.isAnyLocalAddress() ? InetAddress.getLoopbackAddress() : host;
    address =
        URI.create(
            "http://"
                + (reachable instanceof Inet6Address ? "[%s]:%d" : "%s:%d")
                    .formatted(reachable.getHostAddress(), port));
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(List.of("-Xms256m", "-Xmx1g", "-XX:+ExitOnOutOfMemoryError"));
    ManagementFactory.getRuntimeMXBean().getInputArguments().stream()
        .filter(option -> !option.startsWith("-XX:SharedArchiveFile"))
        .forEach(command::add);
    Path services =
        home()
            .resolve(System.getProperty("methylstream.services", "standalone/target/quarkus-app"));
    command.addAll(List.of("-jar", services.resolve("quarkus-run.jar").toString()));
    ProcessBuilder builder =
        new ProcessBuilder(command)
            .redirectOutput(ProcessBuilder.Redirect.INHERIT)
            .redirectError(ProcessBuilder.Redirect.INHERIT);
    builder.environment().putAll(settings);
    builder.environment().put("QUARKUS_HTTP_HOST", host.getHostAddress());
    builder.environment().put("QUARKUS_HTTP_PORT", String.valueOf(port));
    process = builder.start();
  }

  static Path home() {
    return Path.of(System.getProperty("methylstream.home", "."));
  }

  /** The settings that start a broker with the services. */
  static Map<String, String> withBroker(Path folder, int port) {
    return Map.of(
        "METHYLSTREAM_BROKER_FOLDER",
        folder.toAbsolutePath().toString(),
        "METHYLSTREAM_BROKER_PORT",
        String.valueOf(port),
        "KAFKA_SECURITY_PROTOCOL",
        "PLAINTEXT",
        "KAFKA_BOOTSTRAP_SERVERS",
        "127.0.0.1:" + port);
  }

  /** Gives the gateway's address. There is no deadline: a broker may have much to recover. */
  URI awaitReady() throws InterruptedException {

    while (!isReady()) {
      if (process.waitFor(PAUSE)) {
        throw new InputException("the services did not start");
      }
    }
    return address;
  }

  int awaitExit() throws InterruptedException {
    return process.waitFor();
  }

  /** Lets the services drain, and waits for them. */
  @Override
  public void close() {
    process.destroy();
    try {
      if (!process.waitFor(LONGEST_STOP)) {
        kill();
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  /** For services whose queues are of no further use. */
  void kill() {
    process.destroyForcibly().onExit().join();
  }

  private boolean isReady() {
    try (InputStream _ =
        address
            .resolve("/q/health/ready")
            .toURL()
            .openConnection(Proxy.NO_PROXY)
            .getInputStream()) {
      return true;
    } catch (IOException notYet) {
      return false;
    }
  }
}
