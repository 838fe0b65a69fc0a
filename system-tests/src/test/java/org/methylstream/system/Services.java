package org.methylstream.system;

import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The services as separate processes, each started by the image's own command. */
final class Services implements AutoCloseable {
  static final List<String> ALL =
      List.of("gateway", "encoder-service", "basemodel-service", "meta-service");

  final List<Node> nodes = new ArrayList<>();
  private final Map<String, String> environment;

  Services(List<String> names, Map<String, String> environment) throws IOException {
    this.environment = environment;
    for (String name : names) {
      nodes.add(start(name, environment));
    }
    nodes.forEach(Node::awaitReady);
  }

  static Node start(String service, Map<String, String> settings) throws IOException {
    String entryPoint =
        Files.readAllLines(Node.HOME.resolve("Dockerfile")).getLast().replace("ENTRYPOINT", "");
    List<String> command =
        new ArrayList<>(List.of(Http.JSON.readValue(entryPoint, String[].class)));
    command.set(0, Node.JAVA);
    command.set(
        command.indexOf("@/app/jvm.options"), "@" + Node.HOME.resolve("scripts/jvm.options"));
    command.replaceAll(
        word -> word.replace("/app/", Node.HOME.resolve(service + "/target/quarkus-app") + "/"));
    int port = Node.freePort();
    Map<String, String> environment = new HashMap<>(settings);
    environment.put("JAVA_TOOL_OPTIONS", "-Xmx512m");
    environment.put("QUARKUS_HTTP_PORT", String.valueOf(port));
    return new Node(service, port, command, environment);
  }

  /** One more replica. */
  Node add(String service, Map<String, String> settings) throws IOException {
    Map<String, String> all = new HashMap<>(environment);
    all.putAll(settings);
    nodes.add(start(service, all));
    return nodes.getLast().awaitReady();
  }

  Node node(String name) {
    return nodes.stream().filter(node -> node.name.equals(name)).findFirst().orElseThrow();
  }

  Http gateway() {
    return node("gateway").http();
  }

  @Override
  public void close() {
    nodes.forEach(Node::kill);
  }
}
