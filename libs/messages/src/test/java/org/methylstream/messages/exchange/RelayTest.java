package org.methylstream.messages.exchange;

import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatNoException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executor;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.methylstream.messages.ReplyFormat;
import org.methylstream.messages.wire.ModelRef;
import org.methylstream.messages.wire.Reply;
import org.methylstream.messages.wire.Work;
import org.methylstream.sequence.Chunk;
import org.methylstream.sequence.ScanOptions;

class RelayTest {
  private static final Plan PLAN =
      new Plan(
          "request",
          List.of(ModelRef.getDefaultInstance(), ModelRef.getDefaultInstance()),
          ScanOptions.DEFAULT);
  private static final Executor THREADS = task -> Thread.ofPlatform().daemon().start(task);

  private final Semaphore pool = new Semaphore(3);

  private static Iterator<Chunk> chunks(long count) {
    return Stream.generate(() -> new Chunk(List.of(), new byte[0])).limit(count).iterator();
  }

  private static Reply echo(Work work) {
    return Reply.newBuilder()
        .setChunk(work.getTicket().getChunk())
        .setSlot(work.getTicket().getSlot())
        .build();
  }

  @Test
  void repliesInAnyOrderComeOutInInputOrderWithFewInFlight() throws IOException {
    Random random = new Random(1);
    AtomicLong asked = new AtomicLong();
    List<Long> seen = new ArrayList<>();
    Pipeline shuffling =
        work -> {
          asked.incrementAndGet();
          return new CompletableFuture<Reply>()
              .completeOnTimeout(echo(work), random.nextInt(3), MILLISECONDS);
        };

    new Relay(shuffling, PLAN, new Window(pool))
        .run(
            chunks(100),
            THREADS,
            replies -> {
              assertThat(asked.get() - seen.size()).isLessThanOrEqualTo(2 * (1 + 3));
              replies.forEach(reply -> seen.add(2 * reply.getChunk() + reply.getSlot()));
            });

    assertThat(seen).isEqualTo(LongStream.range(0, 200).boxed().toList());
    assertThat(pool.availablePermits()).isEqualTo(3);
  }

  @Test
  void aFailedChunkEndsEndlessInputAndGivesBackThePool() {
    Pipeline failing =
        work ->
            CompletableFuture.completedFuture(
                work.getTicket().getChunk() == 5
                    ? ReplyFormat.failure(work.getTicket(), "meta", "no luck")
                    : echo(work));

    assertThatThrownBy(
            () ->
                new Relay(failing, PLAN, new Window(pool))
                    .run(chunks(Long.MAX_VALUE), THREADS, _ -> {}))
        .hasMessage("the meta service failed: no luck");
    assertThat(pool.availablePermits()).isEqualTo(3);
  }

  @Test
  void aMissingAnswerIsTheCauseHoweverSoonTheReadingEnds() {
    Thread[] reader = new Thread[1];
    PipelineException cause =
        PipelineException.of(
            ReplyFormat.failure(Work.getDefaultInstance().getTicket(), "meta", "no answer")
                .getFailure());
    ExecutionException slowToRead =
        new ExecutionException(cause) {
          @Override
          public synchronized Throwable getCause() {
            assertThatNoException().isThrownBy(() -> reader[0].join(200));
            return cause;
          }
        };
    Pipeline silent =
        _ ->
            new CompletableFuture<>() {
              @Override
              public Reply get() throws ExecutionException {
                throw slowToRead;
              }
            };

    assertThatThrownBy(
            () ->
                new Relay(silent, PLAN, new Window(pool))
                    .run(
                        chunks(Long.MAX_VALUE),
                        task -> reader[0] = Thread.ofPlatform().daemon().start(task),
                        _ -> {}))
        .isSameAs(cause);
  }

  @Test
  void stoppingEndsTheWaitForRepliesThatNeverCome() {
    AtomicReference<Relay> relay = new AtomicReference<>();
    Pipeline silent =
        work -> {
          if (work.getTicket().getChunk() == 2) {
            relay.get().stop(new IllegalStateException("hung up"));
          }
          return new CompletableFuture<>();
        };
    relay.set(new Relay(silent, PLAN, new Window(pool)));

    assertThatThrownBy(() -> relay.get().run(chunks(10), THREADS, _ -> {})).hasMessage("hung up");
  }
}
