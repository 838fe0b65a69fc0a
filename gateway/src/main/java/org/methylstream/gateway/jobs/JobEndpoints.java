package org.methylstream.gateway.jobs;

import jakarta.inject.Singleton;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.Semaphore;
import java.util.stream.Gatherers;
import org.methylstream.gateway.http.Call;
import org.methylstream.gateway.http.Problem;
import org.methylstream.gateway.scan.ResultStream;
import org.methylstream.gateway.scan.Stages;
import org.methylstream.messages.Tickets;
import org.methylstream.messages.wire.Job;
import org.methylstream.messages.wire.Reply;

/** {@code GET /v1/jobs/{id}} and its {@code /results}. */
@Singleton
public final class JobEndpoints {
  /** A download holds this much of its replies at a time. */
  private static final long WINDOW_BYTES = 2 << 20;

  private static final int DOWNLOADS_AT_ONCE = 16;

  private final JobStore store;
  private final Stages stages;
  private final Semaphore downloads = new Semaphore(DOWNLOADS_AT_ONCE);

  JobEndpoints(JobStore store, Stages stages) {
    this.store = store;
    this.stages = stages;
  }

  public void status(Call call) throws IOException {
    JobId id = JobId.parse(call.pathPart("id"));
    JobIndex index = find(id);
    call.json(200, JobStatus.of(id, index.job(), index.progress()));
  }

  public void results(Call call) throws IOException {
    call.hold(
        downloads,
        "the gateway is at its limit of "
            + DOWNLOADS_AT_ONCE
            + " downloads at once; try again shortly");
    JobIndex index = find(JobId.parse(call.pathPart("id")));
    JobIndex.Progress progress = index.progress();
    if (!progress.isDone()) {
      throw new Problem(
          409,
          progress
              .failure()
              .orElse(
                  "the job is still running: %d of %d chunks are done"
                      .formatted(progress.answered(), progress.expected())));
    }
    Job job = index.job();
    ResultStream results = new ResultStream(call, Tickets.unpack(job.getOptions()));
    int next = 0;
    while (next < progress.expected()) {
      int first = next;
      List<Reply> replies = store.withReader(reader -> index.read(reader, first, WINDOW_BYTES));
      replies.stream()
          .gather(Gatherers.windowFixed(job.getModelsCount()))
          .forEachOrdered(results::write);
      next += replies.size();
    }
    results.end(job.getRecords());
  }

  private JobIndex find(JobId id) {
    stages.requireKafka();
    return store.find(id);
  }
}
