package org.methylstream.cli.serve;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import org.methylstream.sequence.InputException;

/** Finds ports to listen on before anything has been started. */
final class Ports {
  private Ports() {}

  /**
   * @param wanted 0 for any that is free
   * @throws InputException if it cannot be had
   */
  static int claim(InetAddress host, int wanted, String option) {
    try (ServerSocket socket = new ServerSocket(wanted, 1, host)) {
      return socket.getLocalPort();
    } catch (IOException | IllegalArgumentException e) {
      throw new InputException(
          "cannot listen on %s:%d (%s); choose another port with %s"
              .formatted(host.getHostAddress(), wanted, e.getMessage(), option),
          e);
    }
  }
}
