package org.methylstream.client;

import org.methylstream.messages.exchange.Pipeline;

/** A pipeline that holds sockets and threads. */
interface Connection extends Pipeline, AutoCloseable {
  @Override
  void close();
}
