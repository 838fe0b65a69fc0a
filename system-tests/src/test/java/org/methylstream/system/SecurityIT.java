package org.methylstream.system;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.methylstream.sequence.ScanOptions;

/** A broker that demands TLS and SASL, behind a gateway that demands a token or OIDC. */
class SecurityIT {
  private static final String TOKEN = "a-token-of-this-test-alone";
  private static final String PASSWORD = "pass-$word-of-this-test";
  private static final String LOGIN =
      "org.apache.kafka.common.security.plain.PlainLoginModule required username=\"lab\" password=\"%s\"";
  private static final Path EXAMPLE = Node.HOME.resolve("examples/transcripts.fa");

  @TempDir private static Path folder;
  private static Node broker;
  private static Node serve;
  private static Provider provider;

  @BeforeAll
  static void start() throws Exception {
    Path keys = folder.resolve("keys.p12");
    Run.of(
            List.of(
                Path.of(Node.JAVA).resolveSibling("keytool").toString(),
                "-genkeypair",
                "-keyalg",
                "EC",
                "-dname",
                "CN=broker",
                "-ext",
                "san=ip:127.0.0.1",
                "-keystore",
                keys.toString(),
                "-storepass",
                "store-password"),
            Map.of())
        .succeeded();
    broker =
        Brokers.embedded(
            folder.resolve("kafka"),
            "listener.security.protocol.map=CLIENTS:SASL_SSL,CONTROLLER:PLAINTEXT",
            "sasl.enabled.mechanisms=PLAIN",
            "sasl.mechanism.inter.broker.protocol=PLAIN",
            "listener.name.clients.plain.sasl.jaas.config="
                + LOGIN.formatted(PASSWORD)
                + " user_lab=\""
                + PASSWORD
                + "\";",
            "ssl.keystore.location=" + keys,
            "ssl.keystore.password=store-password",
            "ssl.truststore.location=" + keys,
            "ssl.truststore.password=store-password");
    provider = new Provider();
    int port = Node.freePort();
    serve =
        new Node(
                "secure",
                port,
                Run.methylstream(
                    "serve",
                    "--port",
                    port,
                    "--kafka",
                    "127.0.0.1:" + broker.port,
                    "--kafka-config",
                    login(PASSWORD),
                    "--topic-prefix",
                    "lab"),
                Map.of(
                    "METHYLSTREAM_TOKEN",
                    TOKEN + "\n",
                    "QUARKUS_OIDC_TENANT_ENABLED",
                    "true",
                    "QUARKUS_OIDC_AUTH_SERVER_URL",
                    provider.address(),
                    "QUARKUS_OIDC_TOKEN_AUDIENCE",
                    "methylstream"))
            .awaitReady();
  }

  @AfterAll
  static void stop() {
    serve.close();
    broker.kill();
    provider.close();
    assertThat(serve.log()).doesNotContain(TOKEN, PASSWORD, "store-password");
  }

  @Test
  void theTokenOpensEveryRouteAndNothingElseDoes() throws Exception {
    for (Http stranger : List.of(serve.http(), bearing(TOKEN + "x"), bearing(""))) {
      for (String path : List.of("/v1/predict", "/v1/jobs", "/v1/chunks")) {
        Http.problem(401, stranger.post(path, "ACGU"));
      }
      for (String path :
          List.of("/v1/models", "/v1/models/nm-human", "/v1/jobs/x", "/v1/jobs/x/results")) {
        Http.problem(401, stranger.get(path));
      }
    }
    assertThat(bearing(TOKEN).results(bearing(TOKEN).submit("", Files.readString(EXAMPLE))))
        .isEqualTo(expected());
  }

  @Test
  void oidcTakesOnlyItsProvidersLiveTokensForThisAudience() throws Exception {
    Instant later = Instant.now().plusSeconds(3600);

    Http.ok(bearing(provider.token("methylstream", later)).post("/v1/predict", "ACGU"));
    Http.problem(401, bearing(provider.token("another", later)).get("/v1/models"));
    Http.problem(
        401,
        bearing(provider.token("methylstream", Instant.now().minusSeconds(3600)))
            .get("/v1/models"));
    try (Provider forger = new Provider()) {
      Http.problem(401, bearing(forger.token("methylstream", later)).get("/v1/models"));
    }
  }

  @Test
  void theCommandLineUsesTheTokenAndKafkasOwnSettings() throws Exception {
    List<String> overHttp =
        Run.methylstream("predict", "--server", serve.http().address(""), EXAMPLE);
    assertThat(Run.of(overHttp, Map.of("METHYLSTREAM_TOKEN", TOKEN)).succeeded())
        .isEqualTo(expected());
    assertThat(Run.of(overHttp, Map.of()).refused()).contains("METHYLSTREAM_TOKEN");

    Map<String, String> variables =
        Map.of(
            "KAFKA_SECURITY_PROTOCOL",
            "SASL_SSL",
            "KAFKA_SASL_MECHANISM",
            "PLAIN",
            "KAFKA_SASL_JAAS_CONFIG",
            LOGIN.formatted(PASSWORD) + ";",
            "KAFKA_SSL_TRUSTSTORE_LOCATION",
            folder.resolve("keys.p12").toString(),
            "KAFKA_SSL_TRUSTSTORE_PASSWORD",
            "store-password",
            "METHYLSTREAM_TOPICS_PREFIX",
            "lab");
    assertThat(
            Run.of(
                    Run.methylstream("predict", "--kafka", "127.0.0.1:" + broker.port, EXAMPLE),
                    variables)
                .succeeded())
        .isEqualTo(expected());
    assertThat(overKafka("wrong-password").refused())
        .contains("Authentication failed")
        .doesNotContain("wrong-password");
  }

  @Test
  void theGatewayWillNotListenBeyondLoopbackWithoutAuthentication() throws Exception {
    Node gateway =
        Services.start(
            "gateway",
            Map.of(
                "QUARKUS_HTTP_HOST",
                "0.0.0.0",
                "KAFKA_BOOTSTRAP_SERVERS",
                "127.0.0.1:" + Node.freePort()));

    assertThat(gateway.awaitExit()).isOne();
    assertThat(gateway.log())
        .contains("METHYLSTREAM_TOKEN", "METHYLSTREAM_AUTHENTICATION=none")
        .doesNotContain("\tat ");
  }

  private static Run overKafka(String password) throws Exception {
    return Run.cli(
        "predict",
        "--kafka",
        "127.0.0.1:" + broker.port,
        "--kafka-config",
        login(password),
        "--topic-prefix",
        "lab",
        EXAMPLE);
  }

  private static Path login(String password) throws IOException {
    return Files.write(
        folder.resolve("client.properties"),
        List.of(
            "security.protocol=SASL_SSL",
            "sasl.mechanism=PLAIN",
            "sasl.jaas.config=" + LOGIN.formatted(password) + ";",
            "ssl.truststore.location=" + folder.resolve("keys.p12"),
            "ssl.truststore.password=store-password"));
  }

  private static Http bearing(String token) {
    return serve.http().with("Authorization", "Bearer " + token);
  }

  private static String expected() throws IOException {
    return Scans.tsv(Files.readString(EXAMPLE), ScanOptions.DEFAULT);
  }
}
