package org.methylstream.messages.exchange;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import org.methylstream.messages.wire.Reply;
import org.methylstream.messages.wire.Work;

/** The three stages, wherever they run. */
@FunctionalInterface
public interface Pipeline {
  /** Sends a chunk, and gives its reply when it comes. Cancelling the future gives up the wait. */
  CompletableFuture<Reply> ask(Work work);

  /** Waits for a reply or an acknowledgement, and throws what made it fail. */
  static <T> T join(CompletableFuture<T> future) {
    try {
      return future.join();
    } catch (CompletionException e) {
      throw PipelineException.behind(e);
    }
  }
}
