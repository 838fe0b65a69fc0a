package org.methylstream.gateway.http;

import io.netty.handler.codec.http.HttpResponseStatus;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import org.apache.kafka.common.KafkaException;
import org.methylstream.messages.exchange.PipelineException;
import org.methylstream.sequence.InputException;
import org.methylstream.sequence.TooLargeException;

/** A refusal or failure with its HTTP status. The client is shown its message. */
public final class Problem extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final int status;

  public Problem(int status, String detail) {
    super(detail, null, false, false);
    this.status = status;
  }

  int status() {
    return status;
  }

  /** The RFC 9457 document. */
  Map<String, Object> document(String request) {
    Map<String, Object> document = new LinkedHashMap<>();
    document.put("type", "about:blank");
    document.put("title", HttpResponseStatus.valueOf(status).reasonPhrase());
    document.put("status", status);
    document.put("detail", String.valueOf(getMessage()));
    document.put("request", request);
    return document;
  }

  /** Nothing for a fault of the gateway's own, whose message is not for clients. */
  static Optional<Problem> behind(Throwable failure) {
    String detail = String.valueOf(failure.getMessage());
    return switch (failure) {
      case Problem problem -> Optional.of(problem);
      case TooLargeException _ -> Optional.of(new Problem(413, detail));
      case InputException _ -> Optional.of(new Problem(400, detail));
      case PipelineException _ -> Optional.of(new Problem(503, detail));
      case KafkaException _ -> Optional.of(new Problem(503, "Kafka cannot be used: " + detail));
      default -> Optional.empty();
    };
  }

  /** The status that proxies log for this. No client is left to see it. */
  static Problem hungUp() {
    return new Problem(499, "the client hung up");
  }
}
