package org.methylstream.cli.serve;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Properties;
import org.jspecify.annotations.Nullable;
import org.methylstream.messages.KafkaAccess;
import org.methylstream.messages.Topics;
import org.methylstream.sequence.text.Input;
import picocli.CommandLine.Option;

/** How to use a cluster, once its address is known. The services' variables are the defaults. */
final class KafkaOptions {
  @Option(
      names = "--kafka-config",
      paramLabel = "FILE",
      description = "Kafka client properties, as for SASL and TLS.")
  private @Nullable Path file;

  @Option(
      names = "--topic-prefix",
      paramLabel = "PREFIX",
      description = "Default: " + Topics.DEFAULT_PREFIX + ".")
  private @Nullable String prefix;

  Topics topics() {
    String inherited =
        System.getenv().getOrDefault("METHYLSTREAM_TOPICS_PREFIX", Topics.DEFAULT_PREFIX);
    return new Topics(requireNonNullElse(prefix, inherited));
  }

  boolean hasConfig() {
    return file != null;
  }

  boolean hasPrefix() {
    return prefix != null;
  }

  KafkaAccess access(String brokers) {
    Properties properties = new Properties();
    if (file != null) {
      Input input = Input.open(file);
      try (Reader reader = new InputStreamReader(input.stream(), UTF_8)) {
        properties.load(reader);
      } catch (IOException e) {
        throw input.unreadable(e);
      }
    }
    Map<String, Object> settings = new HashMap<>();
    System.getenv()
        .forEach(
            (name, value) -> {
              if (name.matches("KAFKA_(SECURITY|SASL|SSL)_.+")) {
                settings.put(
                    name.substring("KAFKA_".length()).toLowerCase(Locale.ROOT).replace('_', '.'),
                    value);
              }
            });
    properties.forEach((name, value) -> settings.put(name.toString(), value));
    settings.put("bootstrap.servers", brokers);
    return new KafkaAccess(settings);
  }
}
