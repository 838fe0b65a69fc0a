package org.methylstream.system;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.concurrent.TimeUnit.SECONDS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.BindException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;

/** A process of the product, with its output in a file. It can be killed and started again. */
final class Node implements AutoCloseable {
  static final Path HOME = Path.of(System.getProperty("methylstream.home"));
  static final String JAVA = Path.of(System.getProperty("java.home"), "bin", "java").toString();

  /** No test measures time: this only ends one that hangs, on the slowest machine. */
  static final Duration PATIENCE = Duration.ofMinutes(5);

  private static final AtomicInteger NEXT_PORT =
      new AtomicInteger(20_000 + (int) (ProcessHandle.current().pid() % 100) * 100);

  final String name;
  final int port;
  private final ProcessBuilder builder;
  private final Path log;
  private Process process;

  Node(String name, int port, List<String> command, Map<String, String> environment)
      throws IOException {
    this.name = name;
    this.port = port;
    log =
        Files.createDirectories(HOME.resolve("system-tests/target/logs"))
            .resolve(name + "-" + port + ".log");
    Files.deleteIfExists(log);
    builder =
        builder(command, environment)
            .redirectErrorStream(true)
            .redirectOutput(ProcessBuilder.Redirect.appendTo(log.toFile()));
    Runtime.getRuntime().addShutdownHook(new Thread(this::kill));
    start();
  }

  /** With none of the developer's own settings. */
  static ProcessBuilder builder(List<String> command, Map<String, String> environment) {
    ProcessBuilder builder = new ProcessBuilder(command).directory(HOME.toFile());
    builder
        .environment()
        .keySet()
        .removeIf(name -> name.matches("(METHYLSTREAM|KAFKA|QUARKUS)_.*"));
    builder.environment().putAll(environment);
    return builder;
  }

  /** Below the range that the system hands out, so that none is taken while its owner restarts. */
  static int freePort() {
    while (true) {
      try (ServerSocket socket =
          new ServerSocket(NEXT_PORT.getAndIncrement(), 1, InetAddress.getLoopbackAddress())) {
        return socket.getLocalPort();
      } catch (BindException taken) {
        // The next may be free.
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
  }

  static org.awaitility.core.ConditionFactory eventually() {
    return await()
        .atMost(PATIENCE)
        .pollDelay(Duration.ZERO)
        .pollInterval(Duration.ofMillis(200))
        .pollInSameThread();
  }

  void start() throws IOException {
    process = builder.start();
  }

  Node awaitReady() {
    eventually()
        .until(
            () -> {
              assertThat(process.isAlive())
                  .withFailMessage(() -> name + " ended:\n" + log())
                  .isTrue();
              return http().isReady();
            });
    return this;
  }

  Http http() {
    return new Http(port, Map.of());
  }

  ProcessHandle handle() {
    return process.toHandle();
  }

  String log() {
    try {
      return Files.readString(log, ISO_8859_1);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  int awaitExit() {
    return process.onExit().orTimeout(PATIENCE.toSeconds(), SECONDS).join().exitValue();
  }

  /** SIGKILL. */
  void kill() {
    process.destroyForcibly();
    awaitExit();
  }

  /** SIGTERM. */
  @Override
  public void close() {
    process.destroy();
    awaitExit();
  }
}
