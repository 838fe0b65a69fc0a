package org.methylstream.broker;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.Config;
import org.apache.kafka.common.config.ConfigResource;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class EmbeddedBrokerTest {
  private static final Duration DEAD_LETTERS_KEPT = Duration.ofDays(28);

  @Test
  void theMarkOnDeadLettersOutlivesThem(@TempDir Path folder) throws Exception {
    int port;
    try (ServerSocket free = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      port = free.getLocalPort();
    }
    ConfigResource node = new ConfigResource(ConfigResource.Type.BROKER, "1");

    try (EmbeddedBroker _ = new EmbeddedBroker(folder, port, Map.of());
        Admin admin = Admin.create(Map.of("bootstrap.servers", "127.0.0.1:" + port))) {
      Config settings = admin.describeConfigs(List.of(node)).all().get().get(node);

      assertThat(Long.parseLong(settings.get("offsets.retention.minutes").value()))
          .isGreaterThan(DEAD_LETTERS_KEPT.toMinutes());
    }
  }
}
