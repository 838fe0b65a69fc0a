package org.methylstream.system;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Semaphore;

/** Stands between a client and a local port, and can hold back what the port answers. */
final class Valve implements AutoCloseable {
  private static final int OPEN = Integer.MAX_VALUE / 2;

  private final ServerSocket listener = new ServerSocket(0, 50, InetAddress.getLoopbackAddress());
  private final List<Socket> sockets = new CopyOnWriteArrayList<>();
  private final Semaphore allowance = new Semaphore(OPEN);

  Valve(int port) throws IOException {
    Thread.startVirtualThread(() -> accept(port));
  }

  String address() {
    return "http://127.0.0.1:" + listener.getLocalPort() + "/";
  }

  void allowOnly(int bytes) {
    allowance.drainPermits();
    allowance.release(bytes);
  }

  void open() {
    allowance.release(OPEN);
  }

  private void accept(int port) {
    try {
      while (true) {
        Socket client = listener.accept();
        Socket server = new Socket(InetAddress.getLoopbackAddress(), port);
        sockets.addAll(List.of(client, server));
        Thread.startVirtualThread(() -> copy(client, server, new Semaphore(OPEN)));
        Thread.startVirtualThread(() -> copy(server, client, allowance));
      }
    } catch (IOException closed) {
      // The test is over.
    }
  }

  private static void copy(Socket from, Socket to, Semaphore bytes) {
    try (from;
        to) {
      byte[] buffer = new byte[8192];
      for (int count; (count = from.getInputStream().read(buffer)) > 0; ) {
        bytes.acquireUninterruptibly(count);
        to.getOutputStream().write(buffer, 0, count);
      }
    } catch (IOException closed) {
      // Either end may hang up.
    }
  }

  @Override
  public void close() throws IOException {
    listener.close();
    for (Socket socket : sockets) {
      socket.close();
    }
    open();
  }
}
