package org.methylstream.gateway.http;

import java.io.IOException;

/** What answers a route. It may block, and what it throws becomes a problem document. */
@FunctionalInterface
public interface Endpoint {
  void answer(Call call) throws IOException;
}
