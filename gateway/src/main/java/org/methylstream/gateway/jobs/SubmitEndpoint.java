package org.methylstream.gateway.jobs;

import jakarta.inject.Singleton;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Semaphore;
import java.util.function.Supplier;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.methylstream.gateway.http.Call;
import org.methylstream.gateway.http.Endpoint;
import org.methylstream.gateway.http.Uploads;
import org.methylstream.gateway.scan.Plans;
import org.methylstream.gateway.scan.Stages;
import org.methylstream.messages.Lane;
import org.methylstream.messages.Tickets;
import org.methylstream.messages.Topics;
import org.methylstream.messages.Wire;
import org.methylstream.messages.exchange.Pipeline;
import org.methylstream.messages.exchange.Plan;
import org.methylstream.messages.exchange.Window;
import org.methylstream.messages.wire.Job;
import org.methylstream.messages.wire.ReplyAddress;
import org.methylstream.messages.wire.Work;
import org.methylstream.sequence.TooLargeException;
import org.methylstream.sequence.read.Chunker;
import org.methylstream.sequence.read.Records;
import org.methylstream.service.Outbox;
import org.methylstream.service.TopicSettings;

/**
 * {@code POST /v1/jobs}. The body is read twice: bad input is refused before it costs any work, and
 * the job exists only once Kafka has acknowledged every chunk.
 */
@Singleton
public final class SubmitEndpoint implements Endpoint {
  private final Plans plans;
  private final Stages stages;
  private final Uploads uploads;
  private final JobStore store;
  private final Topics topics;
  private final Outbox outbox;
  private final Duration retention;

  /** Shared by all submissions, so that together they cannot fill the heap or the outbox. */
  private final Semaphore inFlight = new Semaphore(2 * Window.WIDEST, true);

  SubmitEndpoint(
      Plans plans,
      Stages stages,
      Uploads uploads,
      JobStore store,
      Topics topics,
      Outbox outbox,
      TopicSettings settings) {
    this.plans = plans;
    this.stages = stages;
    this.uploads = uploads;
    this.store = store;
    this.topics = topics;
    this.outbox = outbox;
    retention = settings.retention();
  }

  @Override
  public void answer(Call call) throws IOException {
    Plan plan = plans.of(call);
    stages.requireKafka();
    Supplier<Records> body = uploads.sequences(call);
    Job counted = count(plan, body);
    Job job =
        store
            .place()
            .mergeFrom(counted)
            .setVersion(Wire.VERSION)
            .setRequest(plan.request())
            .addAllModels(plan.models())
            .setOptions(Tickets.pack(plan.options()))
            .setExpiresMillis(Instant.now().plus(retention).toEpochMilli())
            .build();
    send(
        plan,
        body,
        ReplyAddress.newBuilder().setJob(true).setPartition(job.getPartition()).build());
    JobId id = store.save(job);
    call.with("Location", JobStatus.path(id))
        .json(202, JobStatus.of(id, job, new JobIndex(job, topics).progress()));
  }

  private static Job count(Plan plan, Supplier<Records> body) {
    try (Records records = body.get()) {
      Chunker chunks = new Chunker(records, plan.shape());
      long count = 0;
      for (; chunks.hasNext(); chunks.next()) {
        if (++count * plan.models().size() > JobIndex.MOST_REPLIES) {
          throw new TooLargeException(
              "the job passes the limit of "
                  + JobIndex.MOST_REPLIES
                  + " chunks over all its models; send it in parts");
        }
      }
      Plans.requireBases(chunks);
      return Job.newBuilder().setChunks(count).setRecords(chunks.records()).build();
    }
  }

  private void send(Plan plan, Supplier<Records> body, ReplyAddress address) {
    Queue<CompletableFuture<Void>> sent = new ArrayDeque<>();
    try (Records records = body.get()) {
      Chunker chunks = new Chunker(records, plan.shape());
      for (long number = 0; chunks.hasNext(); number++) {
        for (Work work : plan.work(number, chunks.next())) {
          ProducerRecord<byte[], byte[]> record =
              topics.record(Plan.addressed(work, address), Lane.BULK);
          inFlight.acquireUninterruptibly();
          sent.add(outbox.send(record).whenComplete((_, _) -> inFlight.release()));
          if (sent.size() > Window.WIDEST) {
            Pipeline.join(sent.remove());
          }
        }
      }
    }
    sent.forEach(Pipeline::join);
  }
}
