package org.methylstream.broker;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toMap;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.stream.Stream;
import kafka.server.KafkaConfig;
import kafka.server.KafkaRaftServer;
import org.apache.kafka.common.utils.Time;
import org.apache.kafka.metadata.storage.Formatter;
import org.apache.kafka.server.common.MetadataVersion;

/** One KRaft node that is both broker and controller, and listens on loopback only. */
public final class EmbeddedBroker implements AutoCloseable {
  private static final int NODE = 1;
  private static final String CONTROLLER = "CONTROLLER";

  /** A folder holds the only node of its cluster, so no two ever meet. */
  private static final String CLUSTER = "bWV0aHlsc3RyZWFtLWRldg";

  private final KafkaRaftServer server;

  /**
   * Returns once the broker serves.
   *
   * @param folder holds its topics; one that it has used before is taken up again
   * @param more Kafka's own broker settings, over those made here. Clients' listener is CLIENTS.
   */
  public EmbeddedBroker(Path folder, int port, Map<String, String> more) throws Exception {
    Map<String, String> settings = settings(folder, port);
    settings.putAll(more);
    format(folder);
    server = new KafkaRaftServer(new KafkaConfig(settings, false), Time.SYSTEM);
    server.startup();
  }

  /** Runs a broker alone. The arguments are its folder, its port and any settings as KEY=VALUE. */
  public static void main(String[] args) throws Exception {
    Map<String, String> more =
        Stream.of(args)
            .skip(2)
            .map(pair -> pair.split("=", 2))
            .collect(toMap(pair -> pair[0], pair -> pair[1]));
    EmbeddedBroker broker = new EmbeddedBroker(Path.of(args[0]), Integer.parseInt(args[1]), more);
    Runtime.getRuntime().addShutdownHook(new Thread(broker::close));
    broker.server.awaitShutdown();
  }

  @Override
  public void close() {
    server.shutdown();
    server.awaitShutdown();
  }

  private static Map<String, String> settings(Path folder, int port) throws IOException {
    String controller;
    try (ServerSocket free = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      controller = "127.0.0.1:" + free.getLocalPort();
    }
    Map<String, String> settings = new HashMap<>();
    settings.put("node.id", String.valueOf(NODE));
    settings.put("log.dirs", folder.toString());
    settings.put("controller.quorum.voters", NODE + "@" + controller);
    settings.put(
        "listeners", "CLIENTS://127.0.0.1:" + port + "," + CONTROLLER + "://" + controller);
    Properties fixed = new Properties();
    try (InputStream file = EmbeddedBroker.class.getResourceAsStream("broker.properties")) {
      fixed.load(file);
    }
    fixed.stringPropertyNames().forEach(name -> settings.put(name, fixed.getProperty(name)));
    return settings;
  }

  private static void format(Path folder) throws Exception {
    new Formatter()
        .setPrintStream(new PrintStream(OutputStream.nullOutputStream(), false, UTF_8))
        .setNodeId(NODE)
        .setClusterId(CLUSTER)
        .setControllerListenerName(CONTROLLER)
        .setReleaseVersion(MetadataVersion.latestProduction())
        .setDirectories(List.of(folder.toString()))
        .setMetadataLogDirectory(folder.toString())
        .setIgnoreFormatted(true)
        .run();
  }
}
