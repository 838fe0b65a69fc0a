package org.methylstream.reports;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Base64;
import java.util.List;

/**
 * The page around a report's content. Its policy lets only its own scripts run, and load nothing.
 */
final class Html {
  private static final String FIGURES = "/META-INF/resources/figures/";

  /** Each after those that it imports. They become one module, so their names must differ. */
  private static final List<String> MODULES =
      List.of("dom", "delimited", "table", "axes", "logo", "genes", "charts", "figure");

  private Html() {}

  static String around(String json) throws IOException {
    StringBuilder modules = new StringBuilder();
    for (String module : MODULES) {
      modules.append(read(FIGURES + module + ".js"));
    }
    String script = (modules + read("report.js")).replaceAll("(?m)^import .*\n", "");
    String library = read(FIGURES + "echarts/echarts.min.js");
    String style = read(FIGURES + "figures.css") + read("report.css");
    return """
        <!doctype html>
        <html lang="en">
        <head>
        <meta charset="utf-8">
        <meta http-equiv="Content-Security-Policy" content="default-src 'none'; base-uri 'none'; script-src %s %s; style-src %s">
        <meta name="viewport" content="width=device-width, initial-scale=1">
        <title>methylstream report</title>
        <style>%s</style>
        </head>
        <body>
        <noscript>This report is drawn by JavaScript. Its data are in the TSV files beside it.</noscript>
        <script type="application/json" id="content">%s</script>
        <script>%s</script>
        <script type="module">%s</script>
        </body>
        </html>
        """
        .formatted(
            hash(library),
            hash(script),
            hash(style),
            style,
            json.replace("<", "\\u003c"),
            library,
            script);
  }

  /** With the line ends that a browser's parser leaves, since it hashes what it has parsed. */
  private static String read(String resource) throws IOException {
    try (InputStream in = requireNonNull(Html.class.getResourceAsStream(resource), resource)) {
      return new String(in.readAllBytes(), UTF_8).replace("\r\n", "\n");
    }
  }

  private static String hash(String text) {
    try {
      byte[] digest = MessageDigest.getInstance("SHA-256").digest(text.getBytes(UTF_8));
      return "'sha256-" + Base64.getEncoder().encodeToString(digest) + "'";
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException(e);
    }
  }
}
