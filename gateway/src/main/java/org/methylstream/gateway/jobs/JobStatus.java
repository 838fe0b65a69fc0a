package org.methylstream.gateway.jobs;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.methylstream.messages.wire.Job;
import org.methylstream.messages.wire.ModelRef;
import org.methylstream.sequence.Tally;

/**
 * What a client is told of a job.
 *
 * @param status running, done or failed
 * @param progress the share of its chunks that are answered
 */
@JsonInclude(JsonInclude.Include.NON_NULL)
record JobStatus(
    String id,
    String status,
    double progress,
    List<String> models,
    long records,
    long sitesScored,
    long sitesSkipped,
    long calls,
    String expires,
    String results,
    String request,
    @Nullable String error) {

  static JobStatus of(JobId id, Job job, JobIndex.Progress progress) {
    Tally tally = progress.tally();
    return new JobStatus(
        id.text(),
        progress.isDone() ? "done" : progress.failure().isPresent() ? "failed" : "running",
        progress.isDone() ? 1 : Math.floor(1e4 * progress.answered() / progress.expected()) / 1e4,
        job.getModelsList().stream().map(ModelRef::getName).toList(),
        job.getRecords(),
        tally.scored(),
        tally.skipped(),
        tally.calls(),
        id.expires().toString(),
        path(id) + "/results",
        job.getRequest(),
        progress.failure().orElse(null));
  }

  static String path(JobId id) {
    return "/v1/jobs/" + id.text();
  }
}
