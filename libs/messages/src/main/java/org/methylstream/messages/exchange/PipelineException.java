package org.methylstream.messages.exchange;

import java.util.concurrent.TimeoutException;
import org.jspecify.annotations.Nullable;
import org.methylstream.messages.wire.Failure;

/** The services could not answer, through no fault of the input. Its message is fit to show. */
public final class PipelineException extends RuntimeException {
  private static final long serialVersionUID = 1;

  public PipelineException(String message) {
    super(message);
  }

  public PipelineException(String message, @Nullable Throwable cause) {
    super(message, cause);
  }

  /** Why a {@link Pipeline}'s future failed. */
  static RuntimeException behind(Exception failure) {
    return switch (failure.getCause()) {
      case RuntimeException cause -> cause;
      case TimeoutException cause ->
          new PipelineException(
              "a chunk got no reply in time; a service is down or overloaded", cause);
      case null, default -> new PipelineException(String.valueOf(failure.getMessage()), failure);
    };
  }

  public static PipelineException of(Failure failure) {
    return new PipelineException(
        "the " + failure.getStage() + " service failed: " + failure.getReason());
  }
}
