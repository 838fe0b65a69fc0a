package org.methylstream.cli.serve;

import static java.util.Objects.requireNonNull;

import java.net.URI;
import java.net.URISyntaxException;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.methylstream.client.RemoteScanner;
import org.methylstream.sequence.InputException;
import org.methylstream.sequence.ScanOptions;
import org.methylstream.sequence.Scanner;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** The options that send a scan to running services. */
public final class RemoteOptions {
  @Spec(Spec.Target.MIXEE)
  private @Nullable CommandSpec command;

  @Option(
      names = "--server",
      paramLabel = "URL",
      description =
          "Score through this gateway. METHYLSTREAM_TOKEN holds its token, if it needs one.")
  private @Nullable String server;

  @Option(
      names = "--kafka",
      paramLabel = "HOST:PORT",
      description = "Score through the services on this cluster.")
  private @Nullable String brokers;

  @Mixin private KafkaOptions kafka = new KafkaOptions();

  public boolean isRemote() {
    if (server != null && brokers != null) {
      throw misused("give --server or --kafka, not both");
    }
    if (brokers == null && (kafka.hasConfig() || kafka.hasPrefix())) {
      throw misused("--kafka-config and --topic-prefix go with --kafka");
    }
    return server != null || brokers != null;
  }

  /** The models are named as the services know them. */
  public Scanner open(List<String> models, ScanOptions options) {
    if (brokers != null) {
      return RemoteScanner.overKafka(kafka.access(brokers), kafka.topics(), models, options);
    }
    return RemoteScanner.overHttp(address(requireNonNull(server)), token(), models, options);
  }

  static Optional<String> token() {
    Optional<String> token =
        Optional.ofNullable(System.getenv("METHYLSTREAM_TOKEN"))
            .map(String::strip)
            .filter(text -> !text.isEmpty());
    if (token.filter(text -> !text.matches("[ -~]+")).isPresent()) {
      throw new InputException("METHYLSTREAM_TOKEN may hold only printable ASCII");
    }
    return token;
  }

  private URI address(String text) {
    try {
      URI address = new URI(text.contains("://") ? text : "http://" + text);
      if (String.valueOf(address.getScheme()).matches("https?")
          && address.getHost() != null
          && address.getQuery() == null
          && address.getUserInfo() == null) {
        return address;
      }
      throw new URISyntaxException(text, "not a gateway's address");
    } catch (URISyntaxException e) {
      throw misused("--server takes an address such as http://localhost:8080");
    }
  }

  private ParameterException misused(String problem) {
    return new ParameterException(requireNonNull(command).commandLine(), problem);
  }
}
