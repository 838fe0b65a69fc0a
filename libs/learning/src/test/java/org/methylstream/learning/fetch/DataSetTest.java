package org.methylstream.learning.fetch;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DataSetTest {
  private static final Path SHARED =
      Path.of(System.getProperty("methylstream.home")).resolveSibling("shared/data");

  /** Of "hello\n", as sha256sum and git hash-object print them. */
  private static final String SHA256 =
      "5891b5b522d5df086d0ff0b110fbd9d21bb4fc7163af34d08286a2e846f6be03";

  private static final String BLOB = "ce013625030ba8dba906f756967f9e9ca394464a";

  @TempDir Path folder;
  private final Map<String, byte[]> served = new HashMap<>();
  private final List<String> asked = Collections.synchronizedList(new ArrayList<>());
  private HttpServer server;
  private String mirror;

  @BeforeEach
  void serve() throws IOException {
    server = HttpServer.create(new InetSocketAddress(InetAddress.ofLiteral("127.0.0.1"), 0), 0);
    server.createContext(
        "/",
        exchange -> {
          try (exchange) {
            asked.add(exchange.getRequestURI().getPath());
            byte[] body = served.get(asked.getLast());
            exchange.sendResponseHeaders(body == null ? 404 : 200, 0);
            exchange.getResponseBody().write(body == null ? new byte[0] : body);
          }
        });
    server.start();
    mirror = "http://127.0.0.1:" + server.getAddress().getPort() + "/";
  }

  @AfterEach
  void stop() {
    server.stop(0);
  }

  @ParameterizedTest
  @ValueSource(strings = {SHA256, BLOB})
  void aFileIsFetchedOnce(String hash) throws IOException {
    served.put("/o/r/c/A Folder/f.txt", "hello\n".getBytes(UTF_8));
    PinnedFile file = new PinnedFile("o/r", "c", "A Folder/f.txt", hash);

    file.fetch(mirror, folder);

    assertThat(file.fetch(mirror, folder)).hasContent("hello");
    assertThat(asked).hasSize(1);
  }

  @Test
  void aChangedOrMissingFileIsNotKept() {
    served.put("/o/r/c/f.txt", "hullo\n".getBytes(UTF_8));

    assertThatThrownBy(() -> new PinnedFile("o/r", "c", "f.txt", SHA256).fetch(mirror, folder))
        .hasMessageContaining("pinned hash");
    assertThatThrownBy(() -> new PinnedFile("o/r", "c", "g.txt", SHA256).fetch(mirror, folder))
        .hasMessageContaining("no file at");
    assertThat(folder).isEmptyDirectory();
  }

  @ParameterizedTest
  @CsvSource({
    "meta-2om, nm/meta-2om, nm/meta-2om",
    "m5c-fly, m5c, m5c/fly",
    "m5c-mouse, m5c, m5c/mouse",
    "m5c-zebrafish, m5c, m5c/zebrafish",
    "m5c-human, m5c, m5c/human"
  })
  void theUpstreamFilesBecomeThePapersTables(String name, String upstream, String expected)
      throws IOException {
    assumeTrue(Files.isDirectory(SHARED));
    DataSet set = DataSets.find(name);
    for (PinnedFile file : set.files()) {
      served.put(
          "/" + file.repository() + "/" + file.commit() + "/" + file.path(),
          Files.readAllBytes(SHARED.resolve(upstream, "native", file.name())));
    }

    List<Path> tables = set.fetch(mirror, folder);

    assertThat(tables).hasSize(2);
    for (Path table : tables) {
      assertThat(
              sorted(table).equals(sorted(SHARED.resolve(expected).resolve(table.getFileName()))))
          .isTrue();
    }
  }

  private static List<String> sorted(Path table) throws IOException {
    return Files.readAllLines(table).stream().sorted().toList();
  }
}
