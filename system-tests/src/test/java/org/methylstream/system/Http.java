package org.methylstream.system;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.InetAddress;
import java.net.Socket;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.HashMap;
import java.util.Map;

/** A client of one process. Java's sends its whole body before it reads. */
record Http(int port, Map<String, String> headers) {
  static final ObjectMapper JSON = new ObjectMapper();
  private static final HttpClient CLIENT = HttpClient.newHttpClient();

  Http with(String header, String value) {
    Map<String, String> more = new HashMap<>(headers);
    more.put(header, value);
    return new Http(port, more);
  }

  Http tsv() {
    return with("Accept", "text/tab-separated-values");
  }

  URI address(String path) {
    return URI.create("http://127.0.0.1:" + port + path);
  }

  HttpResponse<String> get(String path) throws Exception {
    return send(HttpRequest.newBuilder(address(path)));
  }

  HttpResponse<String> post(String path, String body) throws Exception {
    return post(path, HttpRequest.BodyPublishers.ofString(body));
  }

  HttpResponse<String> post(String path, byte[] body) throws Exception {
    return post(path, HttpRequest.BodyPublishers.ofByteArray(body));
  }

  HttpResponse<String> post(String path, HttpRequest.BodyPublisher body) throws Exception {
    return send(HttpRequest.newBuilder(address(path)).POST(body));
  }

  /** Submits a job, and gives its path. */
  String submit(String query, String body) throws Exception {
    HttpResponse<String> response = post("/v1/jobs" + query, body);
    assertThat(response.statusCode()).as(response.body()).isEqualTo(202);
    return response.headers().firstValue("Location").orElseThrow();
  }

  /** Waits for a job, and gives its rows. */
  String results(String job) throws Exception {
    Node.eventually()
        .until(
            () -> {
              String status = json(get(job)).path("status").asText();
              assertThat(status).isIn("running", "done", "503");
              return status.equals("done");
            });
    return ok(tsv().get(job + "/results"));
  }

  boolean isReady() throws Exception {
    try {
      return get("/q/health/ready").statusCode() == 200;
    } catch (IOException notListening) {
      return false;
    }
  }

  /** The sum of the series that start with this text. */
  double metric(String start) throws Exception {
    return get("/q/metrics")
        .body()
        .lines()
        .filter(line -> line.startsWith(start))
        .mapToDouble(line -> Double.parseDouble(line.substring(line.lastIndexOf(' '))))
        .sum();
  }

  /** A connection on which the head of a POST has been sent, with these further header lines. */
  Socket begin(String path, String... lines) throws IOException {
    Socket socket = new Socket(InetAddress.getLoopbackAddress(), port);
    socket.setSoTimeout((int) Node.PATIENCE.toMillis());
    String host = headers.getOrDefault("Host", "localhost");
    socket
        .getOutputStream()
        .write(
            ("POST "
                    + path
                    + " HTTP/1.1\r\nHost: "
                    + host
                    + "\r\n"
                    + String.join("\r\n", lines)
                    + "\r\n\r\n")
                .getBytes(UTF_8));
    return socket;
  }

  static BufferedReader reader(Socket socket) throws IOException {
    return new BufferedReader(new InputStreamReader(socket.getInputStream(), UTF_8));
  }

  static String ok(HttpResponse<String> response) {
    assertThat(response.statusCode()).as(response::body).isEqualTo(200);
    return response.body();
  }

  static JsonNode json(HttpResponse<String> response) throws IOException {
    return JSON.readTree(response.body());
  }

  /** The detail of what must be a problem document with this status. */
  static String problem(int status, HttpResponse<String> response) throws IOException {
    assertThat(response.statusCode()).as(response::body).isEqualTo(status);
    assertThat(response.headers().firstValue("Content-Type")).hasValue("application/problem+json");
    assertThat(json(response).path("status").asInt()).isEqualTo(status);
    return json(response).path("detail").asText();
  }

  private HttpResponse<String> send(HttpRequest.Builder request) throws Exception {
    headers.forEach(request::header);
    return CLIENT.send(
        request.timeout(Node.PATIENCE).build(), HttpResponse.BodyHandlers.ofString());
  }
}
