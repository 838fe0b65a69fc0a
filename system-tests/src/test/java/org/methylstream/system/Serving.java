package org.methylstream.system;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.ParameterContext;
import org.junit.jupiter.api.extension.ParameterResolver;
import org.methylstream.model.Model;
import org.methylstream.model.ModelFile;

/**
 * One {@code methylstream serve}, shared by the tests that ask for it, with limits in easy reach.
 */
final class Serving implements AutoCloseable {
  final Path folder = Files.createTempDirectory("serving");
  final Path models = Files.createDirectory(folder.resolve("models"));
  final int kafkaPort = Node.freePort();
  final String brokers = "127.0.0.1:" + kafkaPort;
  final Node node;
  final Http http;

  private Serving() throws IOException {
    int port = Node.freePort();
    node =
        new Node(
                "serve",
                port,
                Run.methylstream(
                    "serve",
                    "--port",
                    port,
                    "--kafka-port",
                    kafkaPort,
                    "--data-dir",
                    folder,
                    "--models",
                    models),
                Map.of(
                    "METHYLSTREAM_LIMITS_BODY",
                    "30M",
                    "METHYLSTREAM_LIMITS_UNPACKED",
                    "40M",
                    "METHYLSTREAM_LIMITS_SPOOL",
                    "32M",
                    "METHYLSTREAM_LIMITS_REQUESTS",
                    "24",
                    "QUARKUS_HTTP_LIMITS_MAX_CONNECTIONS",
                    "100",
                    "METHYLSTREAM_MODELS_WAIT_FOR_NAME",
                    "8s"))
            .awaitReady();
    http = node.http();
  }

  /** Puts a model in the folder, and returns once it is served. */
  Model drop(String name, String description) throws IOException {
    Model model =
        ModelFile.read(
            Files.write(models.resolve(name + ModelFile.SUFFIX), Scans.variant(description)));
    Node.eventually().until(() -> http.get("/v1/models/" + name).body().contains(model.hash()));
    return model;
  }

  @Override
  public void close() throws IOException {
    node.close();
    try (Stream<Path> files = Files.walk(folder)) {
      for (Path file : files.toList().reversed()) {
        Files.delete(file);
      }
    }
  }

  /** Gives a test class the one instance. */
  static final class Shared implements ParameterResolver {
    @Override
    public boolean supportsParameter(ParameterContext parameter, ExtensionContext context) {
      return parameter.getParameter().getType() == Serving.class;
    }

    @Override
    public Serving resolveParameter(ParameterContext parameter, ExtensionContext context) {
      return context
          .getRoot()
          .getStore(ExtensionContext.Namespace.GLOBAL)
          .computeIfAbsent(Serving.class, _ -> start(), Serving.class);
    }

    private static Serving start() {
      try {
        return new Serving();
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
  }
}
