package org.methylstream.client;

import static java.util.concurrent.TimeUnit.SECONDS;

import java.io.IOException;
import java.net.URI;
import java.time.Duration;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Semaphore;
import java.util.function.Function;
import org.methylstream.messages.ChunkSizes;
import org.methylstream.messages.KafkaAccess;
import org.methylstream.messages.ReplyRows;
import org.methylstream.messages.Tickets;
import org.methylstream.messages.Topics;
import org.methylstream.messages.exchange.Pipeline;
import org.methylstream.messages.exchange.PipelineException;
import org.methylstream.messages.exchange.Plan;
import org.methylstream.messages.exchange.Relay;
import org.methylstream.messages.exchange.Window;
import org.methylstream.messages.wire.ModelRef;
import org.methylstream.messages.wire.Reply;
import org.methylstream.sequence.Answer;
import org.methylstream.sequence.Chunk;
import org.methylstream.sequence.ChunkShape;
import org.methylstream.sequence.InputException;
import org.methylstream.sequence.ScanOptions;
import org.methylstream.sequence.Scanner;

/** Cuts input here and has it scored elsewhere, a bounded number of chunks at a time. */
public final class RemoteScanner implements Scanner {
  /** How long a chunk may take, restarts of a service included. */
  static final Duration PATIENCE = Duration.ofMinutes(3);

  private final Connection connection;
  private final List<ModelRef> models;
  private final ScanOptions options;

  private RemoteScanner(Connection connection, List<String> names, ScanOptions options) {
    this.connection = connection;
    this.options = options;
    try {
      models = names.stream().map(this::inquire).distinct().toList();
    } catch (RuntimeException e) {
      connection.close();
      throw e instanceof PipelineException
          ? new InputException(String.valueOf(e.getMessage()), e)
          : e;
    }
  }

  /**
   * @throws InputException if the gateway cannot be reached, refuses the token or lacks a model
   */
  public static Scanner overHttp(
      URI gateway, Optional<String> token, List<String> models, ScanOptions options) {
    return new RemoteScanner(new GatewayConnection(gateway, token), models, options);
  }

  /**
   * @throws InputException if Kafka cannot be reached, or the services lack a model
   */
  public static Scanner overKafka(
      KafkaAccess kafka, Topics topics, List<String> models, ScanOptions options) {
    return new RemoteScanner(KafkaConnection.open(kafka, topics), models, options);
  }

  @Override
  public ChunkShape shape() {
    return ChunkSizes.forReplies(models, options);
  }

  @Override
  public <T> void scan(Iterator<Chunk> chunks, Function<Answer, T> render, Sink<T> sink)
      throws IOException {
    Plan plan = new Plan(Plan.newRequestId(), models, options);
    try {
      new Relay(connection, plan, new Window(new Semaphore(Window.WIDEST)))
          .run(
              chunks,
              reading -> Thread.ofPlatform().daemon().name("input").start(reading),
              replies ->
                  sink.accept(
                      render.apply(
                          Answer.merge(replies.stream().map(ReplyRows::answer).toList()))));
    } catch (PipelineException e) {
      throw new IOException(e.getMessage() + " (request " + plan.request() + ")", e);
    }
  }

  @Override
  public void close() {
    connection.close();
  }

  private ModelRef inquire(String name) {
    Reply reply =
        Pipeline.join(
            connection.ask(Tickets.inquiry(Plan.newRequestId(), name)).orTimeout(30, SECONDS));
    if (reply.hasFailure()) {
      throw new InputException(reply.getFailure().getReason());
    }
    return reply.getModel();
  }
}
