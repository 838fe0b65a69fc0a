package org.methylstream.system;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.Signature;
import java.security.interfaces.RSAPublicKey;
import java.time.Instant;
import java.util.Base64;
import java.util.List;
import java.util.Map;

/** As much of an OpenID Connect provider as a service needs to check bearer tokens. */
final class Provider implements AutoCloseable {
  private static final String ISSUER = "https://issuer.example.org";

  private final KeyPair keys = KeyPairGenerator.getInstance("RSA").generateKeyPair();
  private final HttpServer server =
      HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);

  Provider() throws Exception {
    RSAPublicKey key = (RSAPublicKey) keys.getPublic();
    serve(
        "/.well-known/openid-configuration",
        Map.of("issuer", ISSUER, "jwks_uri", address() + "/keys"));
    serve(
        "/keys",
        Map.of(
            "keys",
            List.of(
                Map.of(
                    "kty",
                    "RSA",
                    "kid",
                    "1",
                    "use",
                    "sig",
                    "n",
                    base64(key.getModulus().toByteArray()),
                    "e",
                    base64(key.getPublicExponent().toByteArray())))));
    server.start();
  }

  String address() {
    return "http://127.0.0.1:" + server.getAddress().getPort();
  }

  String token(String audience, Instant expires) throws Exception {
    Map<String, Object> claims =
        Map.of(
            "iss",
            ISSUER,
            "sub",
            "pipeline",
            "aud",
            audience,
            "iat",
            expires.getEpochSecond() - 7200,
            "exp",
            expires.getEpochSecond());
    String signed =
        base64(Http.JSON.writeValueAsBytes(Map.of("alg", "RS256", "kid", "1")))
            + "."
            + base64(Http.JSON.writeValueAsBytes(claims));
    Signature signature = Signature.getInstance("SHA256withRSA");
    signature.initSign(keys.getPrivate());
    signature.update(signed.getBytes(UTF_8));
    return signed + "." + base64(signature.sign());
  }

  @Override
  public void close() {
    server.stop(0);
  }

  private void serve(String path, Object document) throws IOException {
    byte[] body = Http.JSON.writeValueAsBytes(document);
    server.createContext(
        path,
        exchange -> {
          try (exchange) {
            exchange.getResponseHeaders().add("Content-Type", "application/json");
            exchange.sendResponseHeaders(200, body.length);
            exchange.getResponseBody().write(body);
          }
        });
  }

  private static String base64(byte[] bytes) {
    return Base64.getUrlEncoder().withoutPadding().encodeToString(bytes);
  }
}
