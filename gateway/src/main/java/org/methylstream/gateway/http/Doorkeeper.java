package org.methylstream.gateway.http;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import io.quarkus.runtime.Startup;
import io.quarkus.runtime.configuration.ConfigurationException;
import io.quarkus.security.AuthenticationFailedException;
import io.quarkus.vertx.http.runtime.security.QuarkusHttpUser;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.ext.web.RoutingContext;
import jakarta.inject.Singleton;
import java.net.InetAddress;
import java.security.MessageDigest;
import java.util.Optional;
import java.util.regex.Pattern;
import org.eclipse.microprofile.config.inject.ConfigProperty;

/** Decides who may call, and stops a gateway that would be open to a network by oversight. */
@Singleton
@Startup
final class Doorkeeper {
  private static final int SHORTEST_TOKEN = 16;
  private static final String BEARER = "Bearer ";
  private static final Pattern LOCAL =
      Pattern.compile(
          "(?i)(([\\w.-]+\\.)?localhost|127(\\.\\d+){3}|\\[::1\\]|0\\.0\\.0\\.0)(:\\d+)?");

  private final Optional<byte[]> token;
  private final boolean oidc;
  private final boolean loopbackOnly;

  /** Whether callers must prove who they are. */
  enum Authentication {
    /** Unless the gateway listens on loopback and has neither a token nor OIDC. */
    REQUIRED,
    NONE
  }

  Doorkeeper(
      @ConfigProperty(name = "quarkus.http.host") InetAddress host,
      @ConfigProperty(name = "methylstream.authentication", defaultValue = "required")
          Authentication authentication,
      @ConfigProperty(name = "methylstream.token") Optional<String> token,
      @ConfigProperty(name = "quarkus.oidc.tenant-enabled") boolean oidc,
      @ConfigProperty(name = "quarkus.oidc.token.audience") Optional<String> audience) {
    // A token from a file often ends in a line break, which no header can carry.
    this.token = token.map(text -> text.strip().getBytes(UTF_8));
    this.oidc = oidc;
    loopbackOnly = token.isEmpty() && !oidc && authentication == Authentication.REQUIRED;
    if (loopbackOnly && !host.isLoopbackAddress()) {
      throw new ConfigurationException(
          "the gateway will not listen on "
              + host.getHostAddress()
              + " without authentication. Set METHYLSTREAM_TOKEN, set up OIDC, or set METHYLSTREAM_AUTHENTICATION=none");
    }
    if (this.token.filter(bytes -> bytes.length < SHORTEST_TOKEN).isPresent()) {
      throw new ConfigurationException(
          "METHYLSTREAM_TOKEN needs at least "
              + SHORTEST_TOKEN
              + " characters; `openssl rand -hex 24` makes one");
    }
    if (oidc && audience.isEmpty()) {
      throw new ConfigurationException(
          "set QUARKUS_OIDC_TOKEN_AUDIENCE, or the provider's tokens for any other application would be taken");
    }
  }

  /**
   * @throws Problem if the caller may not come in
   */
  void admit(RoutingContext context) {
    HttpServerRequest request = context.request();
    if (token.isEmpty() && !oidc) {
      refuseOtherSites(request);
    } else if (!hasToken(request) && !(oidc && hasIdentity(context))) {
      throw new Problem(
          401, "this gateway needs a valid token, in the header Authorization: Bearer TOKEN");
    }
  }

  private static boolean hasIdentity(RoutingContext context) {
    // Quarkus would answer a bad token itself, with no problem document.
    context.remove(QuarkusHttpUser.AUTH_FAILURE_HANDLER);
    try {
      return !QuarkusHttpUser.getSecurityIdentityBlocking(context, null).isAnonymous();
    } catch (AuthenticationFailedException e) {
      return false;
    }
  }

  private boolean hasToken(HttpServerRequest request) {
    String header = requireNonNullElse(request.getHeader("Authorization"), "");
    return header.regionMatches(true, 0, BEARER, 0, BEARER.length())
        && token
            .filter(
                expected ->
                    MessageDigest.isEqual(
                        header.substring(BEARER.length()).strip().getBytes(UTF_8), expected))
            .isPresent();
  }

  /** Any page in a local browser can reach loopback, also under a name that its owner controls. */
  private void refuseOtherSites(HttpServerRequest request) {
    String host = requireNonNullElse(request.getHeader("Host"), "");
    String origin = request.getHeader("Origin");
    if (loopbackOnly && !LOCAL.matcher(host).matches()) {
      throw new Problem(
          403,
          "without a token this gateway answers only as localhost; set METHYLSTREAM_TOKEN to serve other names");
    }
    if (origin != null && !origin.endsWith("://" + host)) {
      throw new Problem(403, "a page from another site may not call this gateway");
    }
  }
}
