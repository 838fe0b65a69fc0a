package org.methylstream.system;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.ConnectException;
import java.net.InetAddress;
import java.net.Socket;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.methylstream.broker.EmbeddedBroker;
import org.testcontainers.DockerClientFactory;
import org.testcontainers.kafka.KafkaContainer;

/** Real brokers for the tests. */
final class Brokers {
  /** A broker's address, and what stops it. */
  record Running(String address, Runnable stop) {}

  private Brokers() {}

  /** Kafka's own image where Docker answers, and the embedded broker elsewhere. */
  static Running any(Path folder) throws IOException {
    if (DockerClientFactory.instance().isDockerAvailable()) {
      KafkaContainer container = new KafkaContainer("apache/kafka:4.1.2");
      container.start();
      return new Running(container.getBootstrapServers(), container::stop);
    }
    Node broker = embedded(folder);
    return new Running("127.0.0.1:" + broker.port, broker::kill);
  }

  /** The embedded broker as a process of its own, which a test can kill or configure. */
  static Node embedded(Path folder, String... settings) throws IOException {
    int port = Node.freePort();
    List<String> command =
        new ArrayList<>(
            List.of(
                Node.JAVA,
                "-Xmx512m",
                "-XX:+UseSerialGC",
                "-XX:TieredStopAtLevel=1",
                "-cp",
                System.getProperty("java.class.path"),
                EmbeddedBroker.class.getName(),
                folder.toString(),
                String.valueOf(port)));
    command.addAll(List.of(settings));
    Node broker = new Node("broker", port, command, Map.of());
    awaitListening(broker);
    return broker;
  }

  static void awaitListening(Node broker) {
    Node.eventually()
        .ignoreException(ConnectException.class)
        .until(
            () -> {
              assertThat(broker.handle().isAlive()).withFailMessage(broker::log).isTrue();
              new Socket(InetAddress.getLoopbackAddress(), broker.port).close();
              return true;
            });
  }
}
